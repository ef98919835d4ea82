import { Screen, type NumberedLine } from '../../text/screen.ts'
import type { JobMonitor } from '../observe/types.ts'
import { excerptOf, linesOf } from './lines.ts'
import { inMemory, isPast, outputSoFar } from './subject.ts'
import type { Access, FoundJob, Piece } from './types.ts'

const MOST_LINES = 10
/** Enough to see past a progress bar. */
const ENDING_LENGTH = 128 * 1024

/** The end of a job's output. It is taken at once, since a read or a removal may follow. */
export function endOfOutput(
  monitor: JobMonitor,
  job: FoundJob,
  access: Access,
): AsyncIterable<Piece> | Piece[] {
  if (isPast(job)) return outputSoFar(monitor, job, access).pieces
  const pieces = inMemory(monitor, job, Math.max(0, job.output.total - ENDING_LENGTH))
  const texts = pieces.filter((piece) => typeof piece === 'string')
  // A read takes a job's result out of memory.
  if (texts.length === 0 && job.collected) return outputSoFar(monitor, job, access).pieces
  return [texts.join('').slice(-ENDING_LENGTH)]
}

/** Blank ones are left out. */
export async function lastLinesOf(ending: AsyncIterable<Piece> | Piece[]): Promise<string[]> {
  const screen = new Screen('lines')
  let last: NumberedLine[] = []
  const take = (lines: NumberedLine[]): unknown =>
    (last = [...last, ...lines.filter(({ text }) => /\S/.test(text))].slice(-MOST_LINES))
  for await (const piece of ending) for await (const lines of linesOf(piece, screen)) take(lines)
  take(screen.finish())
  return last.map((line) => excerptOf(line).text)
}
