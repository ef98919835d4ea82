// A browser has six connections to a server, so a tab holds none: it asks what has changed, again and again.
import { randomUUID } from 'node:crypto'
import type { JobMonitor } from '../core/observe/types.ts'
import type { DescribeOwner } from '../journal/facts.ts'
import { clip } from '../text/terminal.ts'
import { Feed } from './feed.ts'
import { Looks } from './looks.ts'
import { LONGEST_TEXT, type News } from './protocol.ts'

/** A tab that has not asked for this long is closed or hidden, and gets everything anew if it comes back. */
const PATIENCE_MS = 3000

export interface TabOptions {
  statelyUrl: () => string
  describeOwner?: DescribeOwner
}

type Surroundings = Required<Pick<News, 'sessions' | 'sightings'>>

interface Tab {
  id: string
  feed: Feed
  timer: NodeJS.Timeout
  sentSurroundings?: string
}

export class Tabs {
  private readonly monitor: JobMonitor
  private readonly options: TabOptions
  private readonly open = new Map<string, Tab>()
  private looks: Looks | undefined

  constructor(monitor: JobMonitor, options: TabOptions) {
    this.monitor = monitor
    this.options = options
  }

  newsFor(id: string): News {
    const tab = this.open.get(id) ?? this.add()
    tab.timer.refresh()
    const surroundings = this.surroundings()
    const isNews = tab.sentSurroundings !== (tab.sentSurroundings = JSON.stringify(surroundings))
    return { tab: tab.id, update: tab.feed.next(), ...(isNews && surroundings) }
  }

  close(): void {
    for (const tab of this.open.values()) this.drop(tab)
  }

  private surroundings(): Surroundings {
    const owners = new Set(this.monitor.owners().flatMap(({ id }) => id ?? []))
    const sessions = [...owners].map((owner): Surroundings['sessions'][number] => {
      const { title, folder } = this.options.describeOwner?.(owner) ?? {}
      return [owner, { title: title && clip(title, LONGEST_TEXT), folder }]
    })
    return { sessions, sightings: (this.looks ??= new Looks(this.monitor)).latest() }
  }

  private add(): Tab {
    const tab: Tab = {
      id: randomUUID(),
      feed: new Feed(this.monitor, this.options.statelyUrl),
      timer: setTimeout(() => this.drop(tab), PATIENCE_MS).unref(),
    }
    this.open.set(tab.id, tab)
    return tab
  }

  private drop({ id, feed, timer }: Tab): void {
    clearTimeout(timer)
    feed.close()
    this.open.delete(id)
    if (this.open.size === 0) this.looks = undefined
  }
}
