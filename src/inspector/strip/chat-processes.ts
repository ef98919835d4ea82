// What only a sample can tell of one chat's jobs: the addresses of the live ones, and what ended ones left running.
// Samples are taken only while a strip asks.
import { isInChat } from '../../catalog/filter.ts'
import { findJob, jobsOfChat, sampledRecordsOf, stillLeftBy } from '../../catalog/find.ts'
import { openLog } from '../../catalog/log.ts'
import { localSources, type FoundJob, type Local } from '../../catalog/sources.ts'
import { hasJustEnded } from '../../catalog/stop.ts'
import { ignore } from '../../core/contract/foreign.ts'
import { keyOf, leftBehind, type HistoryRecord, type JobKey } from '../../core/observe/record.ts'
import { internalsOf } from '../../core/observe/types.ts'
import type { Log } from '../../logs/log.ts'
import { portsOf } from '../../processes/signs.ts'
import { Addresses } from './addresses.ts'

/** The least time between two samples. A young job is the likeliest to open a port. */
const INTERVAL_MS = { young: 900, settled: 2900 }
const YOUNG_MS = 30_000
/** While no strip asks, ended jobs pile up. Past this many, the list is dropped and later read from the history. */
const MOST_ENDED = 500
/** A system that cannot be sampled must not keep an empty strip asking. */
const MOST_FAILED_SAMPLES = 5

interface Ended {
  job: Pick<FoundJob, 'record' | 'processes'>
  /** The job's record with what it has left running. Undefined until a sample has shown that. */
  sampled?: HistoryRecord
  addresses?: Addresses
}

export class ChatProcesses {
  private readonly local: Local
  private readonly session: string
  private addresses = new Map<string, Addresses>()
  /** The ended jobs that may have left something running. */
  private readonly ended = new Map<string, Ended>()
  /** The journal whose history has been read. Its row can load later than the strip's first request. */
  private read: Pick<Local, 'journal'> | undefined
  private failedSamples = 0
  private sampledAt = -Infinity
  private sampling: Promise<unknown> | undefined

  constructor(local: Local, session: string) {
    this.local = local
    this.session = session
  }

  get leftovers(): HistoryRecord[] {
    const records = [...this.ended.values()].flatMap(({ sampled }) => (sampled ? stillLeftBy(sampled) : []))
    return records.filter(({ leftovers }) => leftovers)
  }

  get hasUnsampledJob(): boolean {
    return (
      this.failedSamples < MOST_FAILED_SAMPLES && [...this.ended.values()].some(({ sampled }) => !sampled)
    )
  }

  addressesOf(job: HistoryRecord): string[] {
    const addresses =
      job.status === 'running'
        ? this.addresses.get(job.id)
        : job.leftovers && this.ended.get(keyOf(job))?.addresses
    return addresses?.urls ?? []
  }

  noteEnded({ record, processes }: Ended['job']): void {
    const job = { record, processes }
    if (leftBehind(job).length > 0 && isInChat(record, this.session)) this.ended.set(keyOf(record), { job })
    if (this.ended.size <= MOST_ENDED) return
    this.ended.clear()
    this.read = undefined
  }

  /** Takes a sample if one is due. Never rejects. */
  refresh(live: Pick<HistoryRecord, 'id' | 'startedAt'>[]): Promise<unknown> {
    const { local, session } = this
    if (this.read === undefined || this.read.journal !== local.journal) {
      for (const job of jobsOfChat(local, { chat: session }).jobs.slice(0, MOST_ENDED)) this.noteEnded(job)
      this.read = { journal: local.journal }
    }
    const hasYoungJob = live.some(({ startedAt }) => Date.now() - startedAt < YOUNG_MS)
    const isDue = performance.now() - this.sampledAt > INTERVAL_MS[hasYoungJob ? 'young' : 'settled']
    if (this.sampling || !(isDue || this.hasUnsampledJob)) return this.sampling ?? Promise.resolve()
    this.sampledAt = performance.now()
    const samples = [this.samplePorts(live.map(({ id }) => id)), this.sampleLeftovers()]
    return (this.sampling = Promise.allSettled(samples).then(() => (this.sampling = undefined)))
  }

  /** A job that the sample lacks keeps its addresses, since a sample can fail. */
  private async samplePorts(ids: string[]): Promise<void> {
    const { monitor } = this.local
    this.addresses = new Map(
      ids.map((id) => [
        id,
        this.addresses.get(id) ?? new Addresses(this.logOpener({ id, runId: monitor.runId })),
      ]),
    )
    if (ids.length === 0) return
    for (const [id, processes] of await internalsOf(monitor).sampleProcesses(() => ids, 'ports', {
      isPoll: true,
    }))
      await this.addresses.get(id)!.notePorts(portsOf(processes)).catch(ignore)
  }

  private async sampleLeftovers(): Promise<void> {
    const due = [...this.ended.values()].filter(({ job }) => !hasJustEnded(job.record))
    if (due.length === 0) return
    const records = await sampledRecordsOf(due.map(({ job }) => job))
    this.failedSamples = records ? 0 : this.failedSamples + 1
    for (const [index, record] of records?.entries() ?? []) {
      const [ended, ports] = [due[index]!, portsOf(record.leftovers ?? [])]
      if (record.leftovers === undefined) this.ended.delete(keyOf(record))
      ended.sampled = record
      ended.addresses ??= new Addresses(this.logOpener(record), ports)
      await ended.addresses.notePorts(ports).catch(ignore)
    }
  }

  private logOpener({ id, runId: run }: JobKey): () => Promise<Log | undefined> {
    return async () => openLog(findJob(localSources(this.local), { id, run }))
  }
}
