// Lines that an excerpt leaves out though it has room for them.
import { isHeader, isPass, testStartedBy } from './kinds.ts'
import { hasMessage, isSameTest, testNameOf } from './likeness.ts'
import type { Line } from './types.ts'

const SHORTEST_RUN = 3

/** `lines` are in order, with none missing. A run's last line stays if it names the test that the next is from. */
export function passingRunsIn(lines: Line[]): Set<Line> {
  const passes = new Set<Line>()
  let from = 0
  for (let to = 0; to <= lines.length; to++) {
    const next = lines[to]
    if (next && isPass(next)) continue
    const run = lines.slice(from, to)
    const isCrash = next?.marker?.kind === 'diagnostic' && !next.isAfterBlank
    const isNamed =
      !next?.marker || next.marker.kind !== 'failure' ? testStartedBy(run.at(-1)?.text ?? '') : undefined
    if (run.length >= SHORTEST_RUN)
      for (const line of isCrash || isNamed ? run.slice(0, -1) : run) passes.add(line)
    from = to + 1
  }
  return passes
}

/** The log's last lines, if they only repeat earlier ones, as when a command shows the file that it has written. */
export function repeatedEndOf(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => text)
  let length = texts.length >> 1
  const repeats = (count: number): boolean =>
    texts.slice(-count).every((text, index) => text === texts[texts.length - 2 * count + index])
  while (length >= SHORTEST_RUN && !repeats(length)) length--
  return length >= SHORTEST_RUN ? lines.slice(-length) : []
}

const isFailure = (line: Line | undefined): boolean => line?.marker?.kind === 'failure'

const isTitle = (line: Line): boolean =>
  isHeader(line.text) &&
  (line.marker === undefined || (isFailure(line) && /^$|:$/.test(testNameOf(line.text))))

/** Of the chosen lines, in order: headers with nothing under them, and failures that another line reports better. */
export function bareLinesAmong(chosen: Line[]): Set<Line> {
  const bare = new Set<Line>()
  const under = (place: number, reach: number): Line | undefined => {
    const next = chosen.slice(place + 1, place + 4).find((line) => !bare.has(line))
    return next && next.index - chosen[place]!.index <= reach ? next : undefined
  }
  const failures = chosen.flatMap((line, place) => {
    const next = under(place, Infinity)
    const hasBody =
      next !== undefined &&
      !isFailure(next) &&
      (!isTitle(next) || next.text.endsWith(':')) &&
      next.index - line.index <= 8
    const worth = (hasBody && next.marker?.kind !== 'summary' ? 1000 : 0) + line.text.trim().length
    return isFailure(line) && !isTitle(line) ? { line, name: testNameOf(line.text), worth, hasBody } : []
  })
  for (const { line, name, worth, hasBody } of failures) {
    const isBetter = (other: (typeof failures)[number]): boolean =>
      other.line !== line && !bare.has(other.line) && other.worth >= worth && isSameTest(other.name, name)
    if (!hasBody && (isHeader(line.text) || (!hasMessage(line.text) && failures.some(isBetter))))
      bare.add(line)
  }
  for (const [place, line] of [...chosen.entries()].reverse()) {
    const isRule = !/[\p{L}\p{N}]/u.test(line.text) && !/^\s/.test(line.text)
    const next = under(place, 3)
    if (isTitle(line) && (isRule || next === undefined || (isTitle(next) && !line.text.endsWith(':'))))
      bare.add(line)
  }
  return bare.size < chosen.length ? bare : new Set()
}
