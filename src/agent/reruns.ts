// Keeps the latest failed run of each command, by Session and folder, to compare with the next failed run.
import { digestOfJob } from '../catalog/excerpt.ts'
import { localRegistry, type FoundJob } from '../catalog/sources.ts'
import { hasFailed } from '../core/observe/record.ts'
import { internalsOf, type JobChange } from '../core/observe/types.ts'
import type { Digest, DigestOptions, EarlierRun, RunRecord } from '../logs/excerpt/digest.ts'
import type { Host } from './host.ts'
import type { Seen, SeenJob } from './seen.ts'

/** How many failed commands are remembered for each Session. */
const MOST_COMMANDS = 20

export interface Command {
  owner: string
  folder: string
  text: string
}

export interface Run {
  /** The job's id. Undefined for a foreground command, whose id the model has not been given. */
  id?: string
  /** What the model has been shown of the run's output. */
  seen: Pick<SeenJob, 'hasQuoted'>
  record?: RunRecord
  /** The previous failed run. Dropped when the command fails again, so that no chain builds up. */
  earlier?: Run
  /** The keys of the failures whose cause the model was shown in earlier runs. */
  explained?: string[]
  /** A compaction may have taken the run's output out of the conversation. */
  isForgotten?: true
}

const keyOf = ({ folder, text }: Command): string => `${folder}\0${text.trim()}`

export class Reruns {
  private readonly host: Host
  /** By Session, and then by command, the oldest first. */
  private readonly latest = new Map<string, Map<string, Run>>()
  private readonly byJob = new Map<string, Run>()

  constructor(host: Host, seen: Seen) {
    this.host = host
    host.onJobEvent((event) => {
      if (event.type === 'removed') this.byJob.delete(event.job.id)
      if (event.type === 'settled') this.noteEnd(event, seen)
    })
    host.onSessionEvent(['compaction/summary', 'compaction/prune'], ({ id }) => {
      for (const run of this.latest.get(id)?.values() ?? []) run.isForgotten = true
    })
    host.ctx.on('agent/disposed', ({ agent }) => void this.latest.delete(agent.id))
  }

  notePass(command: Command): void {
    this.latest.get(command.owner)?.delete(keyOf(command))
  }

  noteFailure(command: Command, run: Run): Run {
    const [{ latest }, { owner }, key] = [this, command, keyOf(command)]
    const runs = latest.get(owner) ?? latest.set(owner, new Map()).get(owner)!
    run.earlier = runs.get(key)
    delete run.earlier?.earlier
    runs.delete(key)
    runs.set(key, run)
    if (runs.size > MOST_COMMANDS) this.forget(runs)
    return run
  }

  runOf({ report }: FoundJob): Run | undefined {
    return report && this.byJob.get(report.id)
  }

  /** Passes `read` the previous run, if any, and keeps this run's failures for the next comparison. */
  async digestOf(
    run: Run | undefined,
    signal: AbortSignal,
    read: (options: DigestOptions) => Promise<Digest>,
  ): Promise<Digest> {
    const earlier = run?.earlier && (await this.describe(run.earlier, signal))
    const digest = await read({ earlier, signal })
    if (run === undefined) return digest
    const hasSameCause = (key: string): boolean =>
      digest.record?.failures.get(key)?.cause === earlier!.failures.get(key)!.cause
    run.record = digest.record
    if (earlier) run.explained = [...earlier.explained].filter(hasSameCause)
    return digest
  }

  private noteEnd({ job, transient }: JobChange, seen: Seen): void {
    const { id, owner, label, stoppedBy } = job
    const call = internalsOf(this.host.monitor).shellCallOf(id)
    // A foreground command is recorded from its tool result instead, in `notices/cut-results.ts`.
    if (call === undefined || owner === undefined || stoppedBy || (transient && call.isForeground)) return
    const command = { owner, folder: call.folder, text: label }
    if (hasFailed(job)) this.byJob.set(id, this.noteFailure(command, { id, seen: seen.of(owner, id) }))
    else this.notePass(command)
  }

  /** A run that the model read in full had no excerpt, so its log is read now to find its failures. */
  private async describe(run: Run, signal: AbortSignal): Promise<EarlierRun | undefined> {
    const job = run.record || run.id === undefined ? undefined : localRegistry(this.host).job(run.id)
    if (job) run.record = (await digestOfJob(job, { signal })).record
    const { id = 'the last run', record, seen, explained = [], isForgotten } = run
    if (record === undefined) return undefined
    const quoted = [...record.failures].flatMap(([key, { causeLine }]) =>
      seen.hasQuoted(causeLine) ? key : [],
    )
    return { ...record, name: id, explained: new Set(isForgotten ? [] : [...explained, ...quoted]) }
  }

  /** Forgets the command that failed longest ago. */
  private forget(runs: Map<string, Run>): void {
    const [key, run] = runs.entries().next().value!
    runs.delete(key)
    delete run.record
    delete run.earlier
  }
}
