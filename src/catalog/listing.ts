// What a list says of a job, and so what a search finds. The page's bundle has this file.
import {
  CAUSE_NOTES,
  isLive,
  leftoverList,
  notesOn,
  statusWord,
  STOP_NOTES,
  type Described,
  type Note,
} from './describe.ts'
import type { HistoryRecord, SessionFacts } from '../core/observe/record.ts'

export type Listed = Described &
  SessionFacts &
  Pick<HistoryRecord, 'id' | 'runId' | 'label' | 'owner' | 'startedAt'> & { isStalled?: boolean }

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

export const chatOf = ({ chat, owner }: Pick<Listed, 'chat' | 'owner'>): string | undefined => chat ?? owner

export const chatName = (job: Listed): string =>
  ownerName(job.chat ? { title: job.chatTitle, owner: job.chat } : job)

export const subagentName = ({ title = '' }: Listed): string =>
  title.startsWith('Subagent') ? title : `Subagent${title && `: ${title}`}`

/** Such as `Fix the cart › Subagent agent-1`. */
export const ownerPath = ({
  chatTitle,
  title,
  owner,
}: Pick<Listed, 'chatTitle' | 'title' | 'owner'>): string =>
  [chatTitle, title || (owner ?? '-')].filter(Boolean).join(' › ')

/** All the texts that a search looks through. */
export const wordsOf = (job: Listed): string[] =>
  [
    job.label,
    job.id,
    statusWord(job),
    wordFor(job),
    job.quiet && 'quiet for',
    ...remarksOn(job),
    job.reason,
    job.leftovers && `${LEFT_RUNNING}: ${leftoverList(job.leftovers)}`,
    chatName(job),
    job.chat && subagentName(job),
    job.folder,
  ].flatMap((word) => word || [])
