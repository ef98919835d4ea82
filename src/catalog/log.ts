// Opens a job's output: its log on disk, with what is still in memory wherever the files fall short.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Passage } from '../logs/backlog.ts'
import { lastLinesOf } from '../logs/lines.ts'
import {
  isGap,
  LogReader,
  sizeOfPiece,
  withLossLinesAsGaps,
  type LogState,
  type Piece,
  type Pieces,
} from '../logs/reader.ts'
import { utf8Tail } from '../text/utf8.ts'
import { unlessUnreadable, type FoundJob, type HeldOutput } from './sources.ts'

/** How long a reader gives the last of the output to reach the disk. */
const [LONGEST_LAG_MS, RETRY_MS] = [1000, 25]
/** A loud job prints on between two questions to its registry. */
const SLACK_BYTES = 64 * 1024
/** Enough to see past a progress bar. */
const ENDING_BYTES = 128 * 1024

/** Offsets differ between the two sources. */
interface LogCursor {
  source: 'log' | 'memory'
  next: number
}

export interface LogPosition extends LogCursor {
  /** Whether there is more, or may be later. */
  rest: 'ready' | 'awaited' | 'none'
}

export interface LogOptions {
  /** For a reader that goes on later: empty at first, and then the position that it reached. */
  cursor?: Partial<LogCursor>
  /** It stops after about so many. */
  maxBytes?: number
  /** Only about so many, from the end. */
  last?: number
  /** Leaves the files' lines for a loss of unknown size as text, so that every gap has a size. */
  keepsLossLines?: boolean
}

export interface OpenLog {
  /** There is none where neither the disk nor a registry has anything. */
  source?: LogCursor['source']
  /** The job has a log, whether or not that was needed. */
  isOnDisk: boolean
  pieces: Pieces
  /** Once the pieces have been read. */
  position(): LogPosition
}

/** Memory and the log end together, so what follows memory's last gap has a place in the log. */
function passageOf(held: HeldOutput | undefined): Passage | undefined {
  if (held?.log?.end === undefined) return undefined
  const last = held.pieces.at(-1) ?? ''
  const [pieces, end] = isGap(last)
    ? [held.pieces.slice(0, -1), held.log.end - (last.bytes ?? 0)]
    : [held.pieces, held.log.end]
  const all = (pieces.slice(pieces.findLastIndex(isGap) + 1) as string[]).join('')
  // Nor is it known how many bytes a replacement character stands for.
  const text = all.slice(all.lastIndexOf('\ufffd') + 1)
  // The log holds back the first half of a character.
  const bytes = Buffer.from(
    held.hasEnded || text.slice(-2).isWellFormed() ? text : text.replace(/[\ud800-\udbff]$/, ''),
  )
  return { at: end - bytes.length, bytes }
}

const stateOf = ({ history, record }: FoundJob, held: HeldOutput | undefined): LogState | undefined =>
  held?.log ?? unlessUnreadable(() => history?.logOf(record))

function fromDisk(
  job: FoundJob,
  first: LogState,
  held: HeldOutput | undefined,
  options: LogOptions,
): OpenLog {
  const { cursor, maxBytes, last = Infinity } = options
  const { path, end } = first
  const isResumed = cursor?.source === 'log'
  const ask = async (last: number): Promise<HeldOutput | undefined> =>
    job.registry?.output(job.record.id, { last })
  const copy = isResumed ? undefined : passageOf(held)
  const from = isResumed ? cursor.next! : Math.max(0, (end ?? first.written) - last)
  const reader = new LogReader(path, {
    // A cursor beyond the end was another file's.
    from: Math.min(from, end ?? from),
    maxBytes,
    copyFrom: async (offset) =>
      isResumed ? passageOf(await ask((end ?? offset) - offset + SLACK_BYTES)) : copy,
  })

  async function* read(): AsyncGenerator<Piece> {
    if (from > (end ?? from)) yield {}
    if (isResumed) return void (yield* reader.read(first))
    const neededTo = copy && copy.at + copy.bytes.length === end ? copy.at : end!
    const isEnough = ({ written, isOpen }: LogState): boolean =>
      end === undefined ? !isOpen || job.record.finishedAt === undefined : written >= neededTo
    let state = first
    for (let waitedMs = 0; !isEnough(state) && waitedMs < LONGEST_LAG_MS; waitedMs += RETRY_MS) {
      await sleep(RETRY_MS)
      state = stateOf(job, await ask(0)) ?? state
    }
    yield* reader.read({ end: end ?? state.end, written: end ?? state.written })
  }

  function position(): LogPosition {
    const next = reader.leaveOff()
    const isComplete = !first.isOpen || (held?.hasEnded === true && next >= (end ?? Infinity))
    return { source: 'log', next, rest: reader.isFull ? 'ready' : isComplete ? 'none' : 'awaited' }
  }

  return {
    source: 'log',
    isOnDisk: true,
    pieces: options.keepsLossLines ? read() : withLossLinesAsGaps(read()),
    position,
  }
}

/**
 * For a job that this process holds, it has exactly what was written by the time of the call, so a
 * subscription that is made in the same tick goes on from it.
 */
export async function openLog(job: FoundJob, options: LogOptions = {}): Promise<OpenLog> {
  const { cursor, last } = options
  const part = cursor?.source === 'log' ? { last: 0 } : { from: cursor?.source && cursor.next, last }
  const held = job.registry && (await job.registry.output(job.record.id, part))
  const state = held && cursor?.source === 'memory' ? undefined : stateOf(job, held)
  const foreign = state ? undefined : unlessUnreadable(() => job.history?.readLog?.(job.record))
  const isOnDisk = (state ?? foreign) !== undefined
  // A harness before 0.8.0 tells neither of its log nor of a result that was read.
  const mayLackResult = held?.hasEnded && state && !held.log
  // A reader that goes on takes the log, since memory may be overrun before it comes back.
  const willMemoryDo =
    held && !cursor && !mayLackResult && !(last ? held.pieces.slice(-1) : held.pieces).some(isGap)
  if (state && !willMemoryDo) return fromDisk(job, state, held, options)
  if (held && cursor?.source === 'log') return openLog(job, { ...options, cursor: {} })
  const { pieces = [{}], next = 0, hasEnded = true } = held ?? {}
  return {
    source: held && 'memory',
    isOnDisk,
    pieces: willMemoryDo ? pieces : (foreign ?? pieces),
    position: () => ({ source: 'memory', next, rest: hasEnded ? 'none' : 'awaited' }),
  }
}

/** One chunk can be of any size. */
function lastOf(pieces: Piece[], bytes: number): Piece[] {
  const last: Piece[] = []
  for (const piece of pieces.toReversed()) {
    if (bytes <= 0) break
    last.push(isGap(piece) ? piece : utf8Tail(piece, bytes))
    bytes -= sizeOfPiece(last.at(-1)!)
  }
  return last.reverse()
}

/**
 * Up to ten that are not blank, within so many bytes of the end. They are taken at once, since a read or a
 * removal may follow.
 */
export async function lastLinesOfJob(job: FoundJob, within = Infinity): Promise<string[]> {
  const last = Math.min(within, ENDING_BYTES)
  if (last <= 0) return []
  const { pieces } = await openLog(job, { last })
  return lastLinesOf(Array.isArray(pieces) ? lastOf(pieces, last) : pieces)
}
