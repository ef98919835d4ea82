// A call of `job_wait` or `job_log` in a person's words. A Session keeps only the call's arguments and the text
// that the model got, so both are read back here.
import { givenIn, isZero, listIn } from '../agent/arguments.ts'
import { AFTER_EDIT, conditionsOf, statusWord } from '../catalog/describe.ts'
import { counted } from '../text/count.ts'
import { json } from '../text/quote.ts'
import { switchIn } from '../text/switch.ts'
import { clip } from '../text/terminal.ts'

export interface OutcomeLine {
  text: string
  isFailure: boolean
}

export interface CallWords {
  title: string
  /** The job, and what is asked of it. */
  request(args: unknown): string
  outcome(answer: string): OutcomeLine[]
}

const listOf = (value: unknown): unknown[] => (value === undefined ? [] : listIn(value))

const countIn = (value: unknown): number | undefined =>
  isZero(value) ? undefined : Number(value) || undefined

const patternIn = (value: unknown): string | undefined =>
  value === undefined ? undefined : [value].flat().map(String).join('|') || undefined

function limitsOf({ exclude, from_line }: Record<string, unknown>): string[] {
  const [excluded, from] = [patternIn(exclude), countIn(from_line)]
  return [excluded ? `without ${json(clip(excluded, 60))}` : [], from ? `from line ${from}` : []].flat()
}

function waitRequest(args: unknown): string {
  const given = givenIn(args, 'job_ids')
  const [all, repeat, cancel] = [given.all, given.repeat, given.cancel].map(switchIn)
  const ids = listOf(given.job_ids).join(all || cancel ? ' and ' : ' or ')
  if (cancel) return `cancel the background waits${ids && ` on ${ids}`}`
  if (switchIn(given.after_edit) && !repeat)
    return `${ids.replaceAll(' or ', ' and ') || 'all jobs'}, for ${AFTER_EDIT}`
  const ports = listOf(given.port).flatMap((port) => countIn(port) ?? [])
  const goal = repeat ? 'each match' : all ? 'every job' : 'first'
  return [
    `${ids || (all ? 'all jobs' : 'any job')}, for ${conditionsOf(patternIn(given.pattern), ports, goal)}`,
    ...limitsOf(given),
    ...(repeat || switchIn(given.run_in_background) ? ['in the background'] : []),
  ].join(', ')
}

function logRequest(args: unknown): string {
  const given = givenIn(args, 'job_id')
  const [pattern, tail] = [patternIn(given.pattern), countIn(given.tail)]
  const lines = tail ? `the last ${counted(tail, 'line')}` : 'lines'
  const wanted = pattern === undefined ? tail && lines : `${lines} matching ${json(clip(pattern, 60))}`
  return [...listOf(given.job_id), wanted, ...limitsOf(given)].filter(Boolean).join(', ')
}

/** The last on its line, since a label comes before it and can hold anything. */
const STATUS = /^(.*)\[status: (\w+)(?:, (.*))?\]$/

/** It is for the model alone. */
const ADVICE = /, so do not poll\..*$/

/** The notes on a failure that the status and the exit code do not show. */
const UNASKED_FAILURE = /, (?:its output reports a failure|SIG\w+ came from outside) /

/** Without such a note, one of these was asked for. Any other signal is a crash. */
const STOP_SIGNAL = /^signal: SIG(TERM|KILL|INT)/

/** The model reads `completed` for any exit code and `killed` for a crash, where a person is told `failed`. */
function withStatus(line: string): OutcomeLine | undefined {
  const [, before, status, notes] = STATUS.exec(line) ?? []
  if (status === undefined) return undefined
  const exitCode = Number(/(?:^|[,;] )exit code: (-?\d+)/.exec(notes ?? '')?.[1] ?? 0)
  const cause = STOP_SIGNAL.test(notes ?? '') ? 'kill' : 'producer'
  const outcome = { status, exitCode: status === 'completed' ? exitCode : 0, detail: notes, cause } as const
  const word = UNASKED_FAILURE.test(notes ?? '') ? 'failed' : statusWord(outcome)
  const text = [before!.trim(), notes ? `${word}, ${notes}` : word].filter(Boolean).join(' · ')
  return { text, isFailure: word === 'failed' }
}

/** A watcher's failure, which leaves its job running. The job's id comes first, and perhaps its label and a prefix. */
const WATCHER_FAILURE =
  /^\S+(?<!:)(?: \(.*\))?(?: \S+(?<!:))? (?:crashed|failed|no longer listens|did not run again)\b/

/** The first line of an answer with `after_edit`, whose headings have no status. */
const EDIT_LEAD = /^(?:Since your |So far, with no edit|Your edit of )/m

/** Each job's heading, after any line that says why the wait ended. A job's own lines are indented. */
function waitOutcome(answer: string): OutcomeLine[] {
  const isAfterEdit = EDIT_LEAD.test(answer)
  return answer.split('\n').flatMap((line, index) => {
    if (!/^\S/.test(line)) return []
    const isBroken = WATCHER_FAILURE.test(line)
    const heading = withStatus(line)
    if (heading) return { ...heading, isFailure: heading.isFailure || isBroken }
    return index === 0 || isAfterEdit ? { text: line.replace(ADVICE, '.'), isFailure: isBroken } : []
  })
}

/** The first note says how much was found, and the status follows the notes. A job's own lines are numbered. */
function logOutcome(answer: string): OutcomeLine[] {
  const all = answer.split('\n')
  const lines = all.slice(0, all.findLastIndex((line) => line.startsWith('[status: ')) + 1 || undefined)
  const extent = /^\[(.*?)(?:[.;] |\]$)/m.exec(lines.slice(0, -1).join('\n'))?.[1] ?? ''
  return [withStatus(`${extent} ${lines.at(-1)}`) ?? { text: lines[0]!, isFailure: false }]
}

export const CALLS = {
  job_wait: { title: 'Job wait', request: waitRequest, outcome: waitOutcome },
  job_log: { title: 'Job log', request: logRequest, outcome: logOutcome },
} satisfies Record<string, CallWords>
