// The part of a line that is judged.
import { cutTo } from '../lines.ts'
import { ERROR_WORDS } from './kinds.ts'

const JUDGED_LENGTH = 1000
/** Colours that a tool on the way has written out as text. */
const WRITTEN_COLOUR = /\^\[\[[\d;]{0,20}m/g

const TIME = /\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?\]?|#\d{1,4} \d{1,6}\.\d{1,3}/
/** As `api-1 |`, `[api]`, `@shop/api:test:` and `packages/api test:`. */
const SOURCE =
  /[a-z][a-z\d_.-]{1,60} {1,30}\||\[[a-z\d@/:_.-]{1,60}\]|(?:[a-z@][\w/.-]{0,60}:|[\w.-]{1,40}\/[\w/.-]{1,60} )[a-z][a-z:-]{0,30}:/
/** What a CI, a container or a task runner puts before each line, which hides its indent and its form. */
const PREFIX = new RegExp(
  `^(?:(?:${TIME.source}|(?![^ ]{0,60}\\b(?:error|fatal|warn|warning|info|debug)[\\]: ])(?:${SOURCE.source}))(?: |$)){1,2}`,
)

export function judgedPartOf(line: string): { prefix: string; text: string } {
  const short = line.length > JUDGED_LENGTH ? cutTo(line, JUDGED_LENGTH, line.search(ERROR_WORDS.sure)) : line
  const plain = short.replace(WRITTEN_COLOUR, '').trimEnd()
  const prefix = PREFIX.exec(plain)?.[0] ?? ''
  return { prefix, text: plain.slice(prefix.length) }
}
