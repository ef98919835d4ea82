// A job as a search or a wait finds it, and its output so far.
import { LOSS_MARK } from '../../text/loss.ts'
import type { JobMonitor, JobReport } from '../observe/types.ts'
import type { Access, FoundJob, PastJob, Piece } from './types.ts'

export const isPast = (job: FoundJob): job is PastJob => 'runId' in job

export const hasEnded = (job: FoundJob): boolean =>
  job.finishedAt !== undefined || job.status === 'interrupted'

const refusal = (message: string, code: string): Error => Object.assign(new Error(message), { code })

/** Behind the ownership fence. Ids are counted afresh in each run, so the caller's own old job comes first. */
export function findJob(monitor: JobMonitor, id: string, { caller, journal }: Access): FoundJob {
  const held = monitor.job(id)
  if (held && held.owner === caller) return held
  const past = pastJob(id, { caller, journal })
  if (past) return past
  if (held === undefined) throw refusal(`unknown job ${id}`, 'JOB_NOT_FOUND')
  if (held.owner !== undefined) throw refusal(`job ${id} belongs to another session`, 'JOB_FOREIGN_SESSION')
  return held
}

function pastJob(id: string, { caller, journal }: Access): PastJob | undefined {
  return unlessUnreadable(() => journal?.history({ id, owner: caller }).find(({ owner }) => owner === caller))
}

/** The journal has warned of such a file, and what is in memory can still be had. */
function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

export interface Output {
  pieces: AsyncIterable<Piece> | Piece[]
  isOnDisk: boolean
}

export function inMemory(monitor: JobMonitor, { id }: JobReport, from: number): Piece[] {
  const { chunks, lossy, result } = monitor.tail(id, from)
  const pieces: Piece[] = chunks.flatMap(({ text, gapBefore }, index) =>
    gapBefore && !(index === 0 && lossy) ? [{}, text] : text,
  )
  if (lossy) pieces.unshift({ bytes: (chunks[0]?.at ?? monitor.job(id)!.output.total) - from })
  if (!result) return pieces
  if (result.startsWith(LOSS_MARK)) return [...pieces, {}, result.slice(LOSS_MARK.length)]
  return [...pieces, chunks.at(-1)?.text.endsWith('\n') === false ? `\n${result}` : result]
}

/** Exactly what the job had written by the time of the call, so that a subscription made next goes on from it. */
export function outputSoFar(monitor: JobMonitor, job: FoundJob, { journal }: Access): Output {
  const logOf = (runId: string): AsyncIterable<Piece> | undefined =>
    unlessUnreadable(() => journal?.readLog({ id: job.id, runId }))
  if (isPast(job)) {
    const log = logOf(job.runId)
    return { pieces: log ?? [{}], isOnDisk: log !== undefined }
  }
  const remembered = inMemory(monitor, job, 0)
  const log = logOf(monitor.runId)
  // A read takes a job's result out of memory.
  const isWhole = !job.collected && remembered.every((piece) => typeof piece === 'string')
  return { pieces: isWhole || !log ? remembered : log, isOnDisk: log !== undefined }
}
