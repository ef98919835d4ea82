// A watcher's results in the words that answers and notices share.
import { cutTo, numbered, type LogLine } from '../../logs/lines.ts'
import { counted } from '../../text/count.ts'
import { printable } from '../../text/terminal.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { Result, RunProblem } from '../../wait/reaction/results.ts'
import type { SeenJob } from '../seen.ts'
import type { Sighting } from '../sighting.ts'
import { INDENT, within, type Entry } from '../wording.ts'

/** Four jobs' results, with the line above them, come to under 300 bytes. */
const LONGEST_RESULT = 52
const LONGEST_LINE = 240
const MOST_BYTES = 1500
/** For the line that counts the problems which are not quoted. */
const REST_BYTES = 70

/** A time, a log level or a tool's own tag before a line, and what every watcher adds after one. */
const NOISE =
  /^(?:\W{0,3}\d{1,2}:\d\d:\d\d(?: [AP]M)?\]?(?: -)?|\[(?:nodemon|vite|tsx|watch)\]|\(client\)|INFO:|[*=ℹ]+|\s)+|\.?\s(?:- )?Wa(?:it|tch)ing for (?:file )?changes.*|\s=+$/gi

/** Whether the agent has been told of the result, problem or loss with this id. */
export type Knows = (id: number) => boolean

/** Such as `bash-1`, or `bash-1 [api]` for one tool among several. */
export const toolName = (id: string, { source }: Result): string => `${id} ${printable(source)}`.trimEnd()

export function resultText({ line }: Result, length = LONGEST_RESULT): string {
  const text = line?.text.replace(NOISE, (noise) => (noise.startsWith('.') ? '.' : '')) ?? ''
  return cutTo(printable(text.replace(/\s+/g, ' ')), length)
}

/** Follows the job's name. `isOld`: the tool has not run again. */
export function failureOf(result: Result, isOld = false): string {
  const { outcome, loss, tool } = result
  const ports = loss && `, and no longer listens on ${loss.ports.join(' and ')}`
  if (outcome === 'crashed') return isOld ? 'did not run again, and is still down' : `crashed${ports ?? ''}`
  const summary = tool === 'tests' || tool === 'types' ? `: ${resultText(result)}` : ''
  return `${isOld ? 'did not run again, and still fails' : 'failed'}${summary}`
}

const rowOf = (line: LogLine): string =>
  INDENT + numbered({ ...line, text: cutTo(line.text.trim(), LONGEST_LINE) })

/** The new problems, as far as they fit. Those that the agent knows are counted, or the first is named. */
function problemLines(problems: RunProblem[], knows: Knows, maxBytes: number): [string[], Sighting] {
  const { known = [], fresh = [] } = Object.groupBy(problems, ({ id }) => (knows(id) ? 'known' : 'fresh'))
  const ownFirst = fresh.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
  let room = maxBytes - REST_BYTES
  const fitting = ownFirst.filter(
    ({ lines }, index) => (room -= byteLengthOf(lines.map(rowOf))) >= 0 || index === 0,
  )
  const wanted =
    fresh.length > 0 ? fitting.flatMap(({ lines }) => lines) : (known[0]?.lines.slice(0, 1) ?? [])
  const lines = wanted.slice(0, within(wanted.map(rowOf), maxBytes - REST_BYTES).length)
  const unquoted = ownFirst[fitting.length]?.lines[0]
  const notes = [
    unquoted && `${fresh.length - fitting.length} more, from line ${unquoted.number} in job_log`,
    known.length > 0 &&
      (fresh.length > 0
        ? `${counted(known.length, 'other')} as before`
        : `${known.length > 1 ? `all ${known.length} ` : ''}as before`),
  ].filter(Boolean)
  const rows = [...lines.map(rowOf), ...(notes.length > 0 ? [`${INDENT}[${notes.join('; ')}]`] : [])]
  return [
    within(rows, maxBytes),
    { numbers: lines.map(({ number }) => number), told: fitting.map(({ id }) => id) },
  ]
}

/** A result under a heading, with its problems. `sighting` follows the entry's last choice of lines. */
export function resultEntry(heading: string, result: Result, knows: Knows): Entry & { sighting(): Sighting } {
  let quoted: Sighting = {}
  return {
    heading,
    mostBytes: MOST_BYTES,
    lines(maxBytes) {
      const [rows, sighting] = problemLines(result.problems, knows, maxBytes)
      quoted = sighting
      return rows
    },
    sighting: () => ({ ...quoted, told: [result.id, result.loss?.id ?? [], quoted.told ?? []].flat() }),
  }
}

/** The agent has had the result from us, or has read its summary or its problems in the job's output. */
export function hasSeenResult(seen: SeenJob, { id, line, end, outcome, problems }: Result): boolean {
  const hasRead = ({ lines }: RunProblem): boolean => lines.some((one) => seen.hasQuoted({ end, ...one }))
  const hasSummary = line !== undefined && outcome === 'failed' && seen.hasQuoted(line)
  return seen.wasTold(id) || hasSummary || problems.some(hasRead)
}
