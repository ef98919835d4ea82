// What only a sample can tell of one chat's jobs: the addresses of the live ones, and what ended ones left running.
// Samples are taken only while a strip asks.
import { isInChat } from '../../catalog/filter.ts'
import { hasEnded, jobsOfChat, stillLeftBy } from '../../catalog/find.ts'
import type { FoundJob, Journal, Local } from '../../catalog/sources.ts'
import { recordsAfterStop } from '../../catalog/stop.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { HistoryRecord } from '../../core/observe/record.ts'
import { internalsOf } from '../../core/observe/types.ts'
import { logOf } from '../../logs/write/job-log.ts'
import { portsOf } from '../../processes/signs.ts'
import { Addresses } from './addresses.ts'

/** The least time between two samples. A young job is the likeliest to open a port. */
const INTERVAL_MS = { young: 900, settled: 2900 }
const YOUNG_MS = 30_000

export class ChatProcesses {
  private readonly local: Local
  private readonly session: string
  private addresses = new Map<string, Addresses>()
  private leftRunning: { job: FoundJob; record: HistoryRecord }[] = []
  /** The history that the ended jobs were read from. Null once another job has ended. */
  private readFrom: Journal | undefined | null = null
  private sampledAt = -Infinity
  private sampling: Promise<unknown> | undefined

  constructor(local: Local, session: string) {
    this.local = local
    this.session = session
  }

  get leftovers(): HistoryRecord[] {
    return this.leftRunning.map(({ record }) => stillLeftBy(record)).filter(({ leftovers }) => leftovers)
  }

  addressesOf(id: string): string[] {
    return this.addresses.get(id)?.urls ?? []
  }

  noteEnded(record: HistoryRecord): void {
    if (isInChat(record, this.session)) this.readFrom = null
  }

  /** Takes a sample if one is due. Never rejects. */
  refresh(live: Pick<HistoryRecord, 'id' | 'startedAt'>[]): Promise<unknown> {
    const hasYoungJob = live.some(({ startedAt }) => Date.now() - startedAt < YOUNG_MS)
    const isDue = performance.now() - this.sampledAt > INTERVAL_MS[hasYoungJob ? 'young' : 'settled']
    if (this.sampling || !(isDue || this.readFrom !== this.local.journal))
      return this.sampling ?? Promise.resolve()
    this.sampledAt = performance.now()
    const samples = [this.samplePorts(live.map(({ id }) => id)), this.sampleLeftovers()]
    return (this.sampling = Promise.allSettled(samples).then(() => (this.sampling = undefined)))
  }

  private async samplePorts(ids: string[]): Promise<void> {
    const { monitor } = this.local
    const samples =
      ids.length > 0 ? await internalsOf(monitor).sampleProcesses(() => ids, 'ports', { isPoll: true }) : []
    const addresses = new Map<string, Addresses>()
    for (const [id, processes] of samples) {
      addresses.set(id, this.addresses.get(id) ?? new Addresses(logOf(monitor, id)!))
      await addresses.get(id)!.notePorts(portsOf(processes)).catch(ignore)
    }
    this.addresses = addresses
  }

  private async sampleLeftovers(): Promise<void> {
    const { local, session } = this
    const jobs =
      this.readFrom === local.journal
        ? this.leftRunning.map(({ job }) => job)
        : jobsOfChat(local, { chat: session }).jobs.filter(({ record }) => hasEnded(record))
    this.readFrom = local.journal
    const records = await recordsAfterStop(jobs)
    this.leftRunning = jobs
      .map((job, index) => ({ job, record: records[index]! }))
      .filter(({ record }) => record.leftovers)
  }
}
