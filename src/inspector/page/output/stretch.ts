// The stretch of a log that the page holds, and the requests that move it.
import type { LogLine } from '../../../logs/lines.ts'
import type { LogPage } from '../../protocol.ts'

const COUNT = 1000
/** The most lines that are kept on either side of the view. */
const REACH = 1500
/** So many of a live log's last lines can still be redrawn. */
const UNSETTLED = 200
/** A log of up to so many lines is held whole in order to be selected. */
export const MOST_SELECTED = 10_000

export interface Stretch extends LogPage {
  hasStart: boolean
  hasEnd: boolean
}

export type Read = (query: { count: number; from?: number; before?: number }) => Promise<LogPage>

export const isWhole = ({ hasStart, hasEnd }: Stretch): boolean => hasStart && hasEnd
const lastOf = ({ lines }: LogPage): number => lines.at(-1)?.number ?? 0
const startsLog = ({ lines }: LogPage): boolean => (lines[0]?.number ?? 1) === 1
const linesBefore = ({ lines }: LogPage, line: number): LogLine[] =>
  lines.filter(({ number }) => number < line)

/** The log's last lines, joined to those held if they meet. */
export async function atEnd(read: Read, held?: Stretch, totalLines = Infinity): Promise<Stretch> {
  const added = held ? Math.max(0, totalLines - lastOf(held)) : Infinity
  const page = await read({ count: Math.min(COUNT, added + UNSETTLED) })
  const first = page.lines[0]?.number ?? 0
  // A new gap may have taken lines that are held.
  const meets = held && first <= lastOf(held) && JSON.stringify(held.gaps) === JSON.stringify(page.gaps)
  const kept = meets ? linesBefore(held, first) : []
  const joined = { ...page, lines: [...kept, ...page.lines].slice(-COUNT) }
  const isStartKept = meets && held.hasStart && joined.lines[0]?.number === held.lines[0]?.number
  return { ...joined, hasStart: isStartKept || startsLog(joined), hasEnd: true }
}

export async function around(read: Read, line: number): Promise<Stretch> {
  const page = await read({ count: COUNT / 2, before: line })
  return withLater(read, { ...page, hasStart: startsLog(page), hasEnd: false }, line)
}

export async function withEarlier(read: Read, held: Stretch): Promise<Stretch> {
  const page = await read({ count: COUNT, before: held.lines[0]!.number })
  return { ...held, lines: [...page.lines, ...held.lines], hasStart: startsLog(page) }
}

/** Replaces what is held from a line on, with at least as much. */
export async function withLater(read: Read, held: Stretch, from = lastOf(held) + 1): Promise<Stretch> {
  const lines = linesBefore(held, from)
  for (let isFirst = true; ; isFirst = false) {
    const page = await read({ count: COUNT, from })
    lines.push(...page.lines)
    from = lastOf(page) + 1
    const hasEnd = page.lines.length === 0 || from > page.totalLines
    // A short answer may be the end of a log whose last lines were erased, or only have long lines.
    const isInDoubt = isFirst && page.lines.length < COUNT
    if (hasEnd || (from > lastOf(held) && !isInDoubt)) return { ...held, ...page, lines, hasEnd }
  }
}

/** With all the rest of the log, unless that grows too long meanwhile. */
export async function whole(read: Read, held: Stretch): Promise<Stretch> {
  while (!held.hasStart) held = await withEarlier(read, held)
  while (!held.hasEnd && held.lines.length < MOST_SELECTED) held = await withLater(read, held)
  return held
}

/** The same place in a log that has changed, of which `news` is any page. */
export async function renewed(read: Read, held: Stretch, news: LogPage): Promise<Stretch> {
  if (lastOf(held) < held.totalLines - UNSETTLED && !held.hasEnd)
    return { ...held, ...news, lines: held.lines }
  return withLater(read, held, held.lines.at(-UNSETTLED)?.number ?? held.lines[0]?.number)
}

/** Without what is far from the lines in use. */
export function trimmed(held: Stretch, inUse: number[]): Stretch {
  const indexes = inUse.map((line) => linesBefore(held, line).length)
  const [from, to] = [Math.max(0, Math.min(...indexes) - REACH), Math.max(...indexes) + REACH]
  const [hasStart, hasEnd] = [held.hasStart && from === 0, held.hasEnd && to >= held.lines.length]
  return { ...held, lines: held.lines.slice(from, to), hasStart, hasEnd }
}
