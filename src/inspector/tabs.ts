// A browser has six connections to a server, so a tab holds none: it asks what has changed, again and again.
import { randomUUID } from 'node:crypto'
import type { Local } from '../catalog/sources.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { Feed, forPage } from './feed.ts'
import type { HeldJobs } from './history.ts'
import { clipped, withSample, type News } from './protocol.ts'

/** A tab that has not asked for this long is closed or hidden, and gets everything anew if it comes back. */
const PATIENCE_MS = 3000
const SAMPLE_EVERY_MS = 1500

/** Each is asked every time, since rows are edited, and come and go. */
export interface Surroundings extends Local {
  statelyUrl: () => string
  configFaults?: () => string[]
}

type Extras = Required<Pick<News, 'sessions' | 'sightings' | 'configFaults'>>

interface Tab {
  id: string
  feed: Feed
  timer: NodeJS.Timeout
  sentExtras?: string
}

export class Tabs {
  private readonly monitor: JobMonitor
  private readonly options: Surroundings
  private readonly open = new Map<string, Tab>()
  private samples: Required<News>['sightings'] = []
  private isSampling = false

  constructor(options: Surroundings) {
    this.monitor = options.monitor
    this.options = options
  }

  /** `chat` is the Session that the tab is about, which may have no job yet. */
  newsFor(id: string, chat: string | null): News {
    const tab = this.open.get(id) ?? this.add()
    tab.timer.refresh()
    const extras = this.extras(chat)
    const isNews = tab.sentExtras !== (tab.sentExtras = JSON.stringify(extras))
    return { tab: tab.id, update: tab.feed.next(), ...(isNews && extras) }
  }

  heldJobs(): Omit<HeldJobs, 'runId'> {
    const [jobs, samples] = [this.monitor.jobs(), new Map(this.samples)]
    const live = jobs
      .filter(({ finishedAt }) => finishedAt === undefined)
      .map((job) => withSample(forPage(this.monitor, job), samples.get(job.id)))
    return { ids: new Set(jobs.map(({ id }) => id)), live: new Map(live.map((job) => [job.id, job])) }
  }

  close(): void {
    for (const tab of this.open.values()) this.drop(tab)
  }

  private extras(chat: string | null): Extras {
    const owners = new Set(this.monitor.owners().flatMap(({ id }) => id ?? []))
    if (chat) owners.add(chat)
    const sessions = [...owners].map((owner): Extras['sessions'][number] => {
      const facts = this.options.describeOwner?.(owner)
      return [owner, { ...facts, title: clipped(facts?.title), chatTitle: clipped(facts?.chatTitle) }]
    })
    return { sessions, sightings: this.samples, configFaults: this.options.configFaults?.() ?? [] }
  }

  private add(): Tab {
    const tab: Tab = {
      id: randomUUID(),
      feed: new Feed(this.monitor, this.options.statelyUrl),
      timer: setTimeout(() => this.drop(tab), PATIENCE_MS).unref(),
    }
    this.open.set(tab.id, tab)
    if (!this.isSampling) void this.sampleWhileOpen()
    return tab
  }

  private drop({ id, feed, timer }: Tab): void {
    clearTimeout(timer)
    feed.close()
    this.open.delete(id)
  }

  /** A job that prints has an activity only from a sample to its next output, so each sample's is kept. */
  private async sampleWhileOpen(): Promise<void> {
    const { monitor, open } = this
    const ids = (): string[] =>
      (open.size > 0 ? monitor.jobs() : [])
        .filter((job) => !job.finishedAt || job.leftovers)
        .map(({ id }) => id)
    this.isSampling = true
    for (let inMs = 0; open.size > 0; inMs = SAMPLE_EVERY_MS)
      this.samples = [...(await internalsOf(monitor).sample(ids, 'activity', { inMs, isPoll: inMs > 0 }))]
    this.samples = []
    this.isSampling = false
  }
}
