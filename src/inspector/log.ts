// A job's whole output, a page at a time: from its log, or else from what is still in memory.
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { inMemory } from '../core/follow/subject.ts'
import type { Piece } from '../core/follow/types.ts'
import type { JobReport } from '../core/observe/types.ts'
import { whyNoLog } from '../journal/describe.ts'
import { folderOf } from '../logs/layout.ts'
import { LogReader } from '../logs/reader.ts'
import { gapMark } from '../text/loss.ts'
import { storedJob, type Named } from './known.ts'
import type { LogCursor, LogPage } from './protocol.ts'

const PAGE_LENGTH = 512 * 1024
/** A download does not begin again by itself, as the page's requests do, so it may stall for longer. */
const DOWNLOAD_PATIENCE_MS = 30_000

/** It pulls first, since some producers give their output only when they are asked. */
function heldReport({ monitor, id, runId }: Named): JobReport | undefined {
  if (runId !== monitor.runId || monitor.job(id) === undefined) return undefined
  monitor.tail(id, Number.MAX_SAFE_INTEGER)
  return monitor.job(id)
}

async function fromDisk(named: Named, held: JobReport | undefined, from: number): Promise<LogPage> {
  // The record is read before the files, so that nothing is missed at the end.
  const { isLogOpen = false, logEnd } =
    held && held.finishedAt === undefined ? { isLogOpen: true } : (storedJob(named) ?? {})
  const reader = new LogReader(folderOf(named.journal!.file, named), from)
  const pieces: Piece[] = []
  let length = 0
  for await (const piece of reader.read(logEnd)) {
    pieces.push(piece)
    if (typeof piece === 'string' && (length += piece.length) >= PAGE_LENGTH) break
  }
  const rest = length >= PAGE_LENGTH ? 'ready' : isLogOpen ? 'awaited' : 'none'
  return { source: 'log', pieces, next: reader.leaveOff(), rest }
}

function fromMemory({ monitor }: Named, held: JobReport, from: number): LogPage {
  const pieces = inMemory(monitor, held, from)
  const next = monitor.job(held.id)!.output.total
  return { source: 'memory', pieces, next, rest: held.finishedAt === undefined ? 'awaited' : 'none' }
}

/** The journal has warned of a file that cannot be read, and what is in memory can still be had. */
function hasLog(named: Named, held: JobReport | undefined): boolean {
  try {
    return named.journal?.readLog(named) !== undefined
  } catch (error) {
    if (held) return false
    throw error
  }
}

/** Offsets differ between the two sources, so a cursor of the other one starts over. */
export async function logPage(named: Named, cursor: Partial<LogCursor>): Promise<LogPage> {
  const from = (source: LogCursor['source']): number => (cursor.source === source ? cursor.next! : 0)
  const held = heldReport(named)
  if (hasLog(named, held)) return fromDisk(named, held, from('log'))
  if (held) return fromMemory(named, held, from('memory'))
  const stored = storedJob(named)
  throw new Error(stored ? `It has no log: ${whyNoLog(stored.record)}.` : 'Its output is no longer kept.')
}

async function* wholeFrom(named: Named, first: LogPage): AsyncGenerator<string> {
  for (let page = first; page.source === first.source; page = await logPage(named, page)) {
    yield page.pieces
      .map((piece) => (typeof piece === 'string' ? piece : `\n${gapMark(piece.bytes)}\n`))
      .join('')
    if (page.rest !== 'ready') return
  }
  throw new Error('the log was deleted meanwhile')
}

/** As the job wrote it, up to now. */
export async function download(named: Named, response: ServerResponse): Promise<void> {
  const first = await logPage(named, {})
  response.setTimeout(DOWNLOAD_PATIENCE_MS).writeHead(200, {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${named.id.replace(/[^\w-]/g, '_').slice(0, 100)}.log"`,
  })
  await pipeline(wholeFrom(named, first), response)
}
