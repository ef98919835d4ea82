import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import {
  digestOf,
  EXCERPT_BYTES,
  type Digest,
  type DigestOptions,
  type Excerpt,
} from '../logs/excerpt/digest.ts'
import type { Piece } from '../logs/reader.ts'
import { openLog } from './log.ts'
import type { FoundJob } from './sources.ts'

export const digestOfJob = async (job: FoundJob, options?: DigestOptions): Promise<Digest> =>
  digestOf((await openLog(job)).pieces, options)

export interface ExcerptOptions {
  /** The most that its `text` may come to, in UTF-8. */
  maxBytes?: number
  /** Only the stretch from this line on, and up to `toLine`. Lines keep their numbers. */
  fromLine?: number
  toLine?: number
  signal?: AbortSignal
}

const optionsSchema = z.strictObject({
  maxBytes: z.int().min(EXCERPT_BYTES.fewest).max(EXCERPT_BYTES.most).optional(),
  fromLine: z.int().min(1).optional(),
  toLine: z.int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
})

const pieceSchema = z.union(
  [z.string(), z.strictObject({ bytes: z.number().optional() })],
  'expected text, or its pieces; give a file or a stream an encoding',
)

type Log = string | Iterable<Piece> | AsyncIterable<Piece>

async function* piecesIn(log: Log): AsyncGenerator<Piece> {
  const isList =
    typeof log === 'object' && log !== null && (Symbol.iterator in log || Symbol.asyncIterator in log)
  for await (const piece of isList ? log : [log])
    yield parseOptions(pieceSchema, piece instanceof Uint8Array ? null : piece, 'log')
}

/** The lines that explain a failure: its first errors with their blocks, the summary and the end. */
export async function excerptLog(log: Log, options: ExcerptOptions = {}): Promise<Excerpt> {
  const digest = await digestOf(piecesIn(log), parseOptions(optionsSchema, options, 'excerpt options'))
  return digest.excerpt()
}
