// Follows the registry for the strip, and gives one chat's jobs when a strip asks.
import { setTimeout as sleep } from 'node:timers/promises'
import type { AgentLink } from '../../catalog/agent-link.ts'
import { isInChat } from '../../catalog/filter.ts'
import { hasEnded } from '../../catalog/find.ts'
import type { Local } from '../../catalog/sources.ts'
import { hasEndedBadly, keyOf, recordOf, type HistoryRecord } from '../../core/observe/record.ts'
import { internalsOf, type JobChange, type JobReport } from '../../core/observe/types.ts'
import { isStalled } from '../feed.ts'
import { ChatProcesses } from './chat-processes.ts'
import { Failures, type Command } from './failures.ts'
import type { StripJob, StripView } from './protocol.ts'
import { endedJobOf, liveJobOf, type LiveJob } from './view.ts'

/** How long an answer waits for a sample or a first error. A slower result goes in a later answer. */
const PATIENCE_MS = 600
const MOST_CHATS = 20

type Live = Pick<LiveJob, 'record' | 'report'>

export class ChatJobs {
  readonly failures: Failures
  private readonly local: Local
  private readonly agentLink: () => AgentLink | undefined
  /** The ids of the live jobs, the oldest first. */
  private readonly live: Set<string>
  /** The ids of the live foreground commands, which newer harnesses run as jobs. */
  private readonly foreground = new Set<string>()
  /** By Session, the least recently asked for first. */
  private readonly processes = new Map<string, ChatProcesses>()

  constructor(local: Local, agentLink: () => AgentLink | undefined) {
    this.local = local
    this.agentLink = agentLink
    this.failures = new Failures(local)
    this.live = new Set(local.monitor.jobs().flatMap((job) => (hasEnded(job) ? [] : job.id)))
  }

  noteJob({ type, job }: JobChange): void {
    if (type === 'settled') this.noteEnd(job)
    if (type !== 'registered') return
    this.live.add(job.id)
    if (internalsOf(this.local.monitor).shellCallOf(job.id)?.isForeground) this.foreground.add(job.id)
    else if (!this.failures.isEmpty) this.failures.removeRepeatedBy(this.commandOf(job))
  }

  /** A foreground command has passed its timeout, and goes on in the background. */
  notePromoted(id: string): void {
    this.foreground.delete(id)
  }

  async viewOf(session: string): Promise<Omit<StripView, 'troubles'>> {
    const processes = this.processesOf(session)
    const isReady = await this.prepare(session, processes)
    // Jobs may have started or ended meanwhile.
    const [live, failures] = [this.liveIn(session), this.failures.ofChat(session)]
    const failed = new Map(failures.map((failure) => [keyOf(failure.record), failure]))
    const ended = [...failures.map(({ record }) => record), ...processes.leftovers]
    const jobs: [startedAt: number, job: StripJob][] = []
    for (const [key, record] of new Map(ended.map((record) => [keyOf(record), record])))
      jobs.push([record.startedAt, endedJobOf(record, processes.addressesOf(record), failed.get(key))])
    for (const { record, report } of this.inBackground(live)) {
      const [addresses, watcher] = [processes.addressesOf(record), this.agentLink()?.watcherOf(record.id)]
      const job = liveJobOf({
        record,
        report,
        addresses,
        watcher,
        isStalled: isStalled(this.local.monitor, report),
      })
      jobs.push([record.startedAt, job])
    }
    return {
      jobs: jobs.sort(([a], [b]) => a - b).map(([, job]) => job),
      isChanging: !isReady || processes.hasUnsampledJob || live.length > 0,
    }
  }

  /** Takes the samples and reads the first errors that a view needs. Resolves to false if they are not ready in time. */
  private prepare(session: string, processes: ChatProcesses): Promise<boolean> {
    const sampling = processes.refresh(this.inBackground(this.liveIn(session)).map(({ record }) => record))
    const newestFirst = this.failures.ofChat(session).reverse()
    const work = Promise.all([sampling, ...newestFirst.map((one) => this.failures.findFirstError(one))])
    return Promise.race([work.then(() => true), sleep(PATIENCE_MS, false, { ref: false })])
  }

  private noteEnd(job: JobReport): void {
    this.live.delete(job.id)
    if (this.foreground.delete(job.id)) return
    const record = this.recordOf(job)
    for (const processes of this.processes.values())
      processes.noteEnded({ record, processes: this.local.monitor.processesOf(job.id) })
    if (!hasEndedBadly(job)) return
    const later = this.liveJobs.filter(({ startedAt }) => startedAt > job.startedAt)
    this.failures.add(
      record,
      this.commandOf(job).folder,
      later.map((one) => this.commandOf(one)),
    )
  }

  private get liveJobs(): JobReport[] {
    return [...this.live].flatMap((id) => this.local.monitor.job(id) ?? [])
  }

  private liveIn(session: string): Live[] {
    const all = this.liveJobs.map((report) => ({ report, record: this.recordOf(report) }))
    return all.filter(({ record }) => isInChat(record, session))
  }

  private inBackground(live: Live[]): Live[] {
    return live.filter(({ record }) => !this.foreground.has(record.id))
  }

  private recordOf(job: JobReport): HistoryRecord {
    return recordOf(job, this.local.monitor.runId, this.local.describeOwner)
  }

  private commandOf(job: JobReport): Command {
    return {
      ...this.recordOf(job),
      folder: internalsOf(this.local.monitor).shellCallOf(job.id)?.folder ?? '',
    }
  }

  private processesOf(session: string): ChatProcesses {
    const processes = this.processes.get(session) ?? new ChatProcesses(this.local, session)
    this.processes.delete(session)
    this.processes.set(session, processes)
    if (this.processes.size > MOST_CHATS) this.processes.delete(this.processes.keys().next().value!)
    return processes
  }
}
