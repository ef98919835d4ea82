// A job in words, for the model, the command, the chat and the page alike. The page's bundle has this file.
import type { Goal } from '../../machines/wait.ts'
import { DISCARDED } from '../core/contract/shell.ts'
import {
  hasFailed,
  isUnstarted,
  outsideSignalOf,
  type HistoryRecord,
  type Outcome,
} from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import type { Leftover } from '../processes/types.ts'
import { activityNote } from '../text/activity.ts'
import { between, formatDuration } from '../text/duration.ts'
import { json } from '../text/quote.ts'
import { STOPPERS } from '../text/stoppers.ts'
import { clip, printable } from '../text/terminal.ts'

/** Any of a report, a record and the page's copy of them will do. */
export type Described = Outcome &
  Partial<
    Pick<
      HistoryRecord,
      'startedAt' | 'finishedAt' | 'stoppedBy' | 'reason' | 'unread' | 'leftovers' | 'pid' | 'label'
    >
  > &
  Partial<
    Pick<JobReport, 'progressLine' | 'quiet' | 'silentMs' | 'steps' | 'activity' | 'ports' | 'waitsOn'>
  > & {
    /** What each wait on it is for. */
    waitedFor?: string[]
  }

/** To the contract a command that exits with 1 is `completed`, and to a person it has failed. */
export function statusWord(job: Outcome): string {
  if (hasFailed(job)) return 'failed'
  return job.status === 'completed' ? 'succeeded' : job.status
}

export const isLive = ({ status }: Outcome): boolean => status === 'running' || status === 'stopping'

export const stoppingSince = ({ status, steps }: Described): number | undefined =>
  status === 'stopping' ? steps?.find(({ to }) => to === status)?.at : undefined

const unlessInDetail = ({ detail }: Described, words: string | undefined): string | undefined =>
  words && !detail?.includes(words) ? words : undefined

function silenceOf(job: Described): string | false {
  const { quiet = false, silentMs = 0, startedAt } = job
  const stoppingAt = stoppingSince(job)
  if (quiet && stoppingAt) return `stopping for ${between(stoppingAt, Date.now())}`
  if (silentMs >= 1000 || (quiet && silentMs > 0)) return `no output for ${formatDuration(silentMs)}`
  return quiet && `running for ${between(startedAt!, Date.now())}`
}

/** Without the harness's word that a command which never ran was killed. */
const detailOf = (job: Described): string | undefined =>
  isUnstarted(job) ? job.detail!.split('; ').slice(1).join('; ') : job.detail

function deathOf(job: Described): string | false {
  const signal = outsideSignalOf(job)
  // Newer harnesses start a launcher first, and say the same if that fails later.
  if (isUnstarted(job)) return job.pid ? 'the harness failed to run it' : 'it could not be started'
  if (signal === undefined) return false
  const memory = job.shell?.outOfMemory ? ': the system killed a process for memory at that time' : ''
  const timeout =
    !memory && /\btimeout +-/.test(job.label ?? '') ? ", unless the command's own timeout sent it" : ''
  return `SIG${signal} came from outside and not from job_kill or a limit${memory}${timeout}`
}

function filesOf({ shell }: Described, isRead: boolean): string {
  const files = shell?.outputFiles?.filter((file) => file.isRead === isRead && file.name !== DISCARDED) ?? []
  return files.map(({ name }) => name).join(' and ')
}

const NOTES = {
  progress: ({ progressLine }) => progressLine,
  silence: silenceOf,
  activity: activityNote,
  ports: ({ activity, ports = [] }) =>
    activity !== 'listening' && ports.length > 0 && activityNote({ activity: 'listening', ports }),
  waits: ({ waitedFor = [] }) => waitedFor.length > 0 && `awaited for ${waitedFor.join(' and for ')}`,
  exitCode: (job) => job.exitCode !== undefined && unlessInDetail(job, `exit code: ${job.exitCode}`),
  detail: detailOf,
  /** For beside a column that has the code. */
  detailWithoutCode: (job) => detailOf(job)?.replace(new RegExp(`^exit code: ${job.exitCode}(; |$)`), ''),
  stopper: (job) =>
    job.stoppedBy &&
    unlessInDetail(job, STOPPERS[job.stoppedBy]) &&
    `stop asked by ${STOPPERS[job.stoppedBy]}`,
  reason: (job) => unlessInDetail(job, job.reason),
  hiddenFailure: ({ shell }) =>
    shell?.failureHiddenBy &&
    `its output reports a failure and the exit code is only ${shell.failureHiddenBy}'s`,
  death: deathOf,
  heldBack: ({ shell }) => shell?.heldBackBy && `its pipe to ${shell.heldBackBy} holds output back`,
  filesInLog: (job) => filesOf(job, true) && `output in ${filesOf(job, true)}`,
  otherFiles: (job) => filesOf(job, false) && `output sent to ${filesOf(job, false)} (not read)`,
  unread: ({ unread }) => unread && 'unread',
  leftovers: ({ leftovers }) => leftovers && `still running: ${leftoverList(leftovers)}`,
} satisfies Record<string, (job: Described) => string | false | undefined>

export type Note = keyof typeof NOTES

/** What a job's status hides of its end. */
export const CAUSE_NOTES: Note[] = ['hiddenFailure', 'death']
/** Where its output is, if not with the stock tools. */
export const OUTPUT_NOTES: Note[] = ['heldBack', 'filesInLog', 'otherFiles']
/** What a live job is doing, or how another ended. */
export const STATUS_NOTES: Note[] = [
  'progress',
  'activity',
  'ports',
  'waits',
  'exitCode',
  'detail',
  ...CAUSE_NOTES,
]
export const STOP_NOTES: Note[] = ['stopper', 'reason']

/** Those of the wanted notes that the job has, in that order. */
export const notesOn = (job: Described, wanted: Note[]): string[] =>
  wanted.flatMap((note) => NOTES[note](job) || [])

/** Such as `failed, exit code: 1`. */
export const endingOf = (job: Described): string =>
  [statusWord(job), ...notesOn(job, STATUS_NOTES)].join(', ')

/** Such as `port 3000` or `ports 3000 and 5173`. */
export const portWords = (ports: number[], joint = 'and'): string =>
  ports.length > 1 ? `ports ${ports.slice(0, -1).join(', ')} ${joint} ${ports.at(-1)}` : `port ${ports[0]}`

export const AFTER_EDIT = 'the result of the latest edit'

/** Such as `a line matching "ready" or port 3000`. A job's end goes without saying, unless that is all. */
export function conditionsOf(source: string | undefined, ports: number[], goal: Goal): string {
  const conditions = [
    source !== undefined && `${goal === 'each match' ? 'each' : 'a'} line matching ${json(clip(source, 60))}`,
    ports.length > 0 && portWords(ports, goal === 'first' ? 'or' : 'and'),
  ]
  return conditions.filter(Boolean).join(' or ') || 'the end'
}

/** Such as 2026-01-31 09:05:00. Not by `Intl`, whose first use costs tens of milliseconds. */
export function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Nothing where nobody knows whether, or when, it ended. */
export function durationOf(job: Described, now: number): string | undefined {
  const end = isLive(job) ? now : job.finishedAt
  return end === undefined ? undefined : between(job.startedAt!, end)
}

export const shortRun = ({ runId }: { runId: string }): string => runId.slice(0, 8)

export const whyNoLog = ({ logBytes }: Pick<HistoryRecord, 'logBytes'>): string =>
  logBytes === 0
    ? 'it was deleted to keep within maxTotalLogBytes, or the disk could not take it'
    : 'keepOutput was off, or an older release ran it'

const [MOST_LEFTOVERS, LONGEST_COMMAND] = [4, 60]

/** What holds a port comes first, since that is in the way, and then whatever else is left running. */
export function leftRunningFirst(a: Described, b: Described): number {
  const rankOf = ({ leftovers }: Described): number =>
    leftovers ? Number(leftovers.every(({ ports }) => ports.length === 0)) : 2
  return rankOf(a) - rankOf(b)
}

export function leftoverList(leftovers: Leftover[]): string {
  const named = leftovers
    .toSorted((a, b) => b.ports.length - a.ports.length)
    .slice(0, MOST_LEFTOVERS)
    .map(({ name, command = name, pid, ports }) => {
      // The folder of a program says little, and can take all the room.
      const brief = clip(printable(command.replace(/^\/\S*\//, '')), LONGEST_COMMAND)
      return `${brief} (pid ${pid}${ports.length > 0 ? `, port ${ports.join(' ')}` : ''})`
    })
  const more = leftovers.length - named.length
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '')
}
