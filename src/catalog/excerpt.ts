import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import {
  digestOf,
  EXCERPT_BYTES,
  type Digest,
  type DigestOptions,
  type Excerpt,
} from '../logs/excerpt/digest.ts'
import { gapsOf, type Log } from '../logs/log.ts'
import { blocksIn } from '../logs/read/block.ts'
import { blocksOf } from '../logs/read/read.ts'
import { chunksIn, type Piece } from '../logs/read/text.ts'
import { NO_LOG, openLog } from './log.ts'
import type { FoundJob } from './sources.ts'

export const digestOfLog = (log: Log, options: DigestOptions = {}): Promise<Digest> =>
  digestOf(blocksOf(log, undefined, { signal: options.signal }), () => gapsOf(log).length > 0, options)

export const digestOfJob = async (job: FoundJob, options?: DigestOptions): Promise<Digest> =>
  digestOfLog((await openLog(job)) ?? NO_LOG, options)

/** Such as the underscores on each side of a test's name in pytest's report. */
const RULES = /^[\s_=⎯─━*-]{4,}\s|\s[\s_=⎯─━*-]{4,}$/g

/** Joins a log's lines for a row of the chat, without their decoration. */
export const onOneLine = (lines: { text: string }[]): string =>
  lines.map(({ text }) => text.replace(/\s+/g, ' ').replace(RULES, '').trim()).join(' · ')

/** The first error, or the first failed test and its cause, on one line. Without either, the last of `lastLines`. */
export const keyLineOf = (
  digest: Digest | undefined,
  lastLines: { text: string }[] = [],
): string | undefined =>
  onOneLine(digest?.firstFailure.length ? digest.firstFailure : lastLines.slice(-1)) || undefined

/** For output that no log has. */
export function digestOfText(
  text: AsyncIterable<Piece>,
  options: DigestOptions,
  masksSecrets = false,
): Promise<Digest> {
  let hasGaps = false
  async function* pieces(): AsyncGenerator<Piece> {
    for await (const piece of text) {
      hasGaps ||= typeof piece !== 'string'
      yield piece
    }
  }
  const masking = { covers: () => masksSecrets, before: Buffer.alloc(0), openEnd: undefined }
  return digestOf(blocksIn(chunksIn(pieces()), { signal: options.signal, masking }), () => hasGaps, options)
}

const optionsSchema = z.strictObject({
  /** The most that its `text` may come to, in UTF-8. */
  maxBytes: z.int().min(EXCERPT_BYTES.fewest).max(EXCERPT_BYTES.most).optional(),
  /** Only the stretch from this line on, and up to `toLine`. Lines keep their numbers. */
  fromLine: z.int().min(1).optional(),
  toLine: z.int().min(1).optional(),
  signal: z.instanceof(AbortSignal).optional(),
})

export type ExcerptOptions = z.input<typeof optionsSchema>

const pieceSchema = z.union(
  [z.string(), z.strictObject({ bytes: z.number().optional() })],
  'expected text, or its pieces; give a file or a stream an encoding',
)

type Text = string | Iterable<Piece> | AsyncIterable<Piece>

/** The lines that explain a failure: its first errors with their blocks, the summary and the end. */
export async function excerptLog(log: Text, options: ExcerptOptions = {}): Promise<Excerpt> {
  const query = parseOptions(optionsSchema, options, 'excerpt options')
  const isList =
    typeof log === 'object' && log !== null && (Symbol.iterator in log || Symbol.asyncIterator in log)
  async function* pieces(): AsyncGenerator<Piece> {
    for await (const piece of isList ? log : [log])
      yield parseOptions(pieceSchema, piece instanceof Uint8Array ? null : piece, 'log')
  }
  return (await digestOfText(pieces(), query)).excerpt()
}
