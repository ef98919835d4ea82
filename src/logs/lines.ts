// A log's lines, and how they are cut and written.
import { ownCopy } from '../text/copy.ts'

export interface LogLine {
  /** As `grep -n` gives it on the job's whole output. */
  number: number
  /** Of a long line, its start, its end and the part around the match, with `…` at each cut. */
  text: string
  /** Only if `text` is not all of it. */
  fullLength?: number
  isMatch?: true
}

/** A line as it is read, with the offsets of its start and of what follows it. */
export interface Line extends LogLine {
  at: number
  end: number
  /** `text` with its colours and styles, if it has any and they are wanted. */
  coloured?: string
  /** Where in `text` a pattern has matched. */
  matchAt?: number
}

/** As grep does, with a dash for a line of context. */
export const numbered = ({ number, text }: LogLine, isContext = false): string =>
  `${number}${isContext ? '-' : ':'} ${text}`

/** Stands between two groups of lines that are apart. */
export const BREAK = '--'

export const isBlank = ({ text }: LogLine): boolean => !/\S/.test(text)

/** Its start, its end, and what is around `at`, with … at each cut. */
export function cutTo(text: string, length: number, at = 0): string {
  if (text.length <= length) return text
  const eighth = length >> 3
  const endFrom = text.length - 2 * eighth
  const middleFrom = at < length / 2 ? eighth : Math.min(at - eighth, endFrom - 5 * eighth)
  const middleTo = middleFrom + 5 * eighth
  const parts = [
    text.slice(0, eighth) + (middleFrom > eighth ? '…' : ''),
    text.slice(middleFrom, middleTo) + (middleTo < endFrom ? '…' : ''),
    text.slice(endFrom),
  ]
  return ownCopy(parts.join('')).toWellFormed()
}

/** The line as an answer has it. */
export const cutLine = ({ number, text, matchAt }: Line, length = 500): LogLine => ({
  number,
  text: cutTo(text, length, matchAt),
  ...(text.length > length && { fullLength: text.length }),
  ...(matchAt !== undefined && { isMatch: true }),
})
