// Wording about a watcher's results that answers and notices share.
import { cutTo, numbered, type LogLine } from '../../logs/lines.ts'
import { counted } from '../../text/count.ts'
import { printable } from '../../text/terminal.ts'
import type { Result, RunProblem } from '../../wait/reaction/results.ts'
import type { SeenJob } from '../seen.ts'
import type { Sighting } from '../sighting.ts'
import { INDENT, within, type Entry } from '../wording.ts'

/** Keeps an answer with four jobs' results, including its first line, under 300 bytes. */
const LONGEST_RESULT = 52
const LONGEST_LINE = 240
const MOST_BYTES = 1500
/** Reserved for the line that mentions the problems that are not quoted. */
const REST_BYTES = 70

/** Matches a leading time, log level or tool tag, and a trailer such as "Watching for file changes". */
const NOISE =
  /^(?:\W{0,3}\d{1,2}:\d\d:\d\d(?: [AP]M)?\]?(?: -)?|\[(?:nodemon|vite|tsx|watch)\]|\(client\)|INFO:|[*=ℹ]+|\s)+|[.,]?\s(?:- )?Wa(?:it|tch)ing for (?:file )?changes.*|\s=+$|http:\/\//gi

/** Whether the agent has been told of the result, problem or port loss with this id. */
export type Knows = (id: number) => boolean

/** Such as `bash-1`, or `bash-1 [api]` for one tool among several. */
export const toolName = (id: string, { source }: Result): string => `${id} ${printable(source)}`.trimEnd()

export function resultText({ line }: Result, length = LONGEST_RESULT): string {
  const [, message = line?.text ?? ''] = /^\{.*"(?:msg|message)": ?"([^"]+)"/.exec(line?.text ?? '') ?? []
  const text = message.replace(NOISE, (noise) => (noise.startsWith('.') ? '.' : ''))
  return cutTo(printable(text.replace(/\s+/g, ' ')), length)
}

/** Describes a failure, to follow the job's name. `isOld` means that the tool has not run again. */
export function failureOf(result: Result, isOld = false): string {
  const { outcome, loss, tool, line, problems } = result
  if (result.isUnconfirmed) return 'may still fail, as its later run did not show this mended'
  if (outcome === 'crashed' && isOld) return 'did not run again, and is still down'
  if (outcome === 'crashed') {
    const hasCrashed = line !== undefined || problems.some(({ kind }) => kind !== 'unexplained')
    const ports = loss && `no longer listens on ${loss.ports.join(' and ')}`
    return [hasCrashed && 'crashed', ports].filter(Boolean).join(', and ')
  }
  const summary = line && (tool === 'tests' || tool === 'types') ? `: ${resultText(result)}` : ''
  return `${isOld ? 'did not run again, and still fails' : 'failed'}${summary}`
}

/**
 * Whether the tool has not run since the offset `from`. A server can die without printing, so a port loss
 * that the agent does not know of counts as new.
 */
export const isOlderThan = (from: number, { end, loss }: Result, knows: Knows): boolean =>
  end <= from && (loss === undefined || knows(loss.id))

const rowOf = (line: LogLine): string =>
  INDENT + numbered({ ...line, text: cutTo(line.text.trim(), LONGEST_LINE) })

function noteOn(unquoted: RunProblem[], known: number, hasFresh: boolean): string[] {
  const notes = [
    unquoted.length > 0 && `more from line ${unquoted[0]!.lines[0]?.number} in job_log`,
    known > 0 && (hasFresh ? `${counted(known, 'other')} as before` : 'as before'),
  ].filter(Boolean)
  return notes.length > 0 ? [`${INDENT}[${notes.join('; ')}]`] : []
}

/**
 * Quotes as many new problems as fit, starting with those that the agent's edits caused. If no problem is
 * new, repeats the first problem's headline.
 */
function problemLines(
  { id, problems, isUnconfirmed }: Result,
  knows: Knows,
  maxBytes: number,
): [string[], Sighting] {
  const { known = [], fresh = [] } = Object.groupBy(problems, ({ id }) => (knows(id) ? 'known' : 'fresh'))
  if (fresh.length === 0 && knows(id) && !isUnconfirmed) return [[], {}]
  const ownFirst = fresh.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
  const texts = ownFirst.map(({ lines }) => lines.map(rowOf).join('\n'))
  const quoted = ownFirst.slice(0, Math.max(1, within(texts, maxBytes - REST_BYTES).length))
  const wanted = fresh.length > 0 ? quoted.flatMap(({ lines }) => lines) : [known[0]?.headline ?? []].flat()
  const rows = within(wanted.map(rowOf), maxBytes - REST_BYTES)
  const note = noteOn(ownFirst.slice(quoted.length), known.length, fresh.length > 0)
  const numbers = wanted.slice(0, rows.length).map(({ number }) => number)
  return [
    within([...rows, ...note], maxBytes),
    { numbers, told: rows.length > 0 ? quoted.map(({ id }) => id) : [] },
  ]
}

/** An entry for a result and its problems. `sighting` describes what the latest call of `lines` returned. */
export function resultEntry(heading: string, result: Result, knows: Knows): Entry & { sighting(): Sighting } {
  let quoted: Sighting = {}
  return {
    heading,
    mostBytes: MOST_BYTES,
    lines(maxBytes) {
      const [rows, sighting] = problemLines(result, knows, maxBytes)
      quoted = sighting
      return rows
    },
    sighting: () => ({ ...quoted, told: [result.id, result.loss?.id ?? [], quoted.told ?? []].flat() }),
  }
}

/** Whether this plugin reported the result, or the agent read its summary or a problem in the output. */
export function hasSeenResult(seen: SeenJob, { id, line, end, outcome, problems }: Result): boolean {
  const hasRead = ({ headline }: RunProblem): boolean =>
    headline !== undefined && seen.hasQuoted({ end, ...headline })
  const hasSummary = line !== undefined && outcome === 'failed' && seen.hasQuoted(line)
  return seen.wasTold(id) || hasSummary || problems.some(hasRead)
}
