// A call of `job_wait` or `job_log` in a person's words: the request from its arguments, and the outcome that the
// harness has worded.
import { givenIn, isZero, listIn } from '../agent/arguments.ts'
import { AFTER_EDIT, conditionsOf } from '../catalog/describe.ts'
import { fitToRow, rowLine, type CallRow, type RowLine } from '../catalog/rows.ts'
import { counted } from '../text/count.ts'
import { json } from '../text/quote.ts'
import { switchIn } from '../text/switch.ts'
import { clip, printable } from '../text/terminal.ts'

/** On newer harnesses a call has no `argsRaw` while the model writes it. `call` is null until it has loaded. */
export interface Call {
  callId: string
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: { text?: string }[]
  meta?: Partial<CallRow>
  isError?: boolean
  error?: { code: string }
}

export interface CallWords {
  title: string
  /** The job, and what is asked of it. */
  request(args: unknown): string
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

export const CALLS = {
  job_wait: { title: 'Job wait', request: waitRequest },
  job_log: { title: 'Job log', request: logRequest },
} satisfies Record<string, CallWords>

export function requestOf(words: CallWords, args: string | undefined): string {
  try {
    return args === undefined ? '' : printable(words.request(JSON.parse(args || '{}')))
  } catch {
    return printable(args!)
  }
}

export const answerOf = ({ content }: Call): string | undefined =>
  content?.map(({ text = '' }) => text).join('\n')

/** The Session has no row for a call from an earlier release, or on older harnesses for a Code Mode program's. */
export const storedRowOf = ({ meta }: Call): CallRow | undefined =>
  Array.isArray(meta?.lines) ? (meta as CallRow) : undefined

/** `current` is the harness's row for the call: null if it has none, and undefined if it has not answered. */
export function outcomeOf(call: Call, current?: CallRow | null): RowLine[] {
  const [answer, { isError, error }] = [answerOf(call), call]
  if (answer === undefined) return [rowLine('in progress…')]
  if (error?.code === 'interrupted' || (isError && answer.endsWith(' aborted')))
    return [rowLine('interrupted')]
  const row = current ?? storedRowOf(call)
  if (row === undefined) return fitToRow([rowLine(answer.split('\n')[0] || 'no answer', isError)])
  if (row.isWaiting === undefined || current === undefined) return row.lines
  return [rowLine(current?.isWaiting ? 'Waiting in the background' : 'The wait is over')]
}
