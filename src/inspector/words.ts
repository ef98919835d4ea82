// What the page says of a job, and so what its filter finds: in the browser for Live, on the server for History.
import {
  CAUSE_NOTES,
  isLive,
  leftoverList,
  notesOn,
  shortRun,
  statusWord,
  STOP_NOTES,
  type Described,
  type Note,
} from '../catalog/describe.ts'
import type { HistoryRecord, SessionFacts } from '../core/observe/record.ts'
import { asPlainText, nativePattern } from '../text/pattern.ts'

export type Listed = Described &
  SessionFacts &
  Pick<HistoryRecord, 'id' | 'runId' | 'label' | 'owner'> & { isStalled?: boolean }

export const [HUNG, LEFT_RUNNING] = ['may be hung', 'left running']

export const wordFor = (job: Listed): string => (job.isStalled ? HUNG : statusWord(job))

/** The activity comes first, so that a long progress line cannot push it out of view. */
const LIVE_NOTES: Note[] = ['activity', 'ports', 'progress', 'waits']
const ENDED_NOTES: Note[] = ['exitCode', 'detail', ...CAUSE_NOTES, ...STOP_NOTES, 'unread']

/** What it is doing, or how it ended. The page has a clock of its own for its silence. */
export function remarksOn(job: Listed): string[] {
  if (job.status === 'interrupted') return ['its harness ended before it did']
  if (job.status === 'unknown') return ['still live when last seen']
  return notesOn(job, isLive(job) ? LIVE_NOTES : ENDED_NOTES)
}

export const ownerName = ({ title, owner }: Pick<Listed, 'title' | 'owner'>): string =>
  title || (owner ?? 'No owner')

export const chatOf = ({ chat, owner }: Listed): string | undefined => chat ?? owner

export const chatName = (job: Listed): string =>
  ownerName(job.chat ? { title: job.chatTitle, owner: job.chat } : job)

export const subagentName = ({ title = '' }: Listed): string =>
  title.startsWith('Subagent') ? title : `Subagent${title && `: ${title}`}`

const wordsOf = (job: Listed): (string | false | undefined)[] => [
  job.label,
  job.id,
  statusWord(job),
  wordFor(job),
  job.quiet && 'quiet for',
  ...remarksOn(job),
  job.leftovers && `${LEFT_RUNNING}: ${leftoverList(job.leftovers)}`,
  chatName(job),
  job.chat && subagentName(job),
  job.folder,
]

/** Text that is no regular expression is taken as it is, as half a pattern is while it is typed. */
function patternFor(text: string): RegExp {
  try {
    return nativePattern(text)
  } catch {
    return nativePattern(asPlainText(text))
  }
}

/** An id that the list does not show must be given whole, or a port would match its digits by chance. */
export function passing<Job extends Listed>(jobs: Job[], filter: string): Job[] {
  const text = filter.trim()
  if (text === '') return jobs
  const pattern = patternFor(text)
  return jobs.filter(
    (job) =>
      wordsOf(job).some((word) => word && pattern.test(word)) ||
      [job.runId, shortRun(job), job.owner, job.chat].includes(text),
  )
}
