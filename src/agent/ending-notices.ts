// A stock completion notice sends the model to `job_output`. What it would look for there goes in the same request.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { lastLinesOfJob } from '../catalog/log.ts'
import { localSources, type FoundJob } from '../catalog/sources.ts'
import type { Digest } from '../logs/excerpt/digest.ts'
import { unlessTooSlow, type Excerpts } from './excerpts.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import { EVERYTHING, type Shown } from './shown.ts'
import { byteLengthOf, INDENT, listed, quoted, type Entry } from './wording.ts'

const LAST = { lines: 5, bytes: 500 }

const ADVICE = 'job_output is not needed unless you want more than this.'

const STOCK_NOTICE = /^background job (\S+)/
/** From 0.2.2 on, a short output is in the notice. */
const WITH_OUTPUT = /^background job .*\]\. (?:Output:\n|No new output\.$)/

interface Ending extends Entry {
  job: FoundJob
  /** Only of a job that has ended badly. */
  isExcerpt?: true
  /** It stands for all of the output. An excerpt does unless it was left no room. */
  isComplete: boolean
}

/** Called once the request's other notices have been written, since they may have some of the same lines. */
type Worded = () => Ending | undefined

function stockTextOf({ source, content }: UserMessage): string {
  const { kind, plugin = kind } = source as { kind: string; plugin?: string }
  return plugin === 'tool-jobs' && content[0]?.type === 'text' ? content[0].text : ''
}

function excerptOf(job: FoundJob, digest: Digest, hasSeenEnd: boolean): Ending | undefined {
  const { lines, firstError } = digest.excerpt()
  // Of a log whose end it has read, only an error that it has missed is news.
  if (lines.length === 0 || (hasSeenEnd && !firstError)) return undefined
  const ending: Ending = {
    job,
    isExcerpt: true,
    isComplete: false,
    heading: `From the log of ${job.record.id}, by line number:`,
    mostBytes: digest.maxBytes,
    lines(maxBytes) {
      const { text, lines } = digest.excerpt(maxBytes, INDENT)
      ending.isComplete = lines.length > 0
      return text ? [text] : []
    },
  }
  return ending
}

/** `bytes` is the size of the whole output, if the lines were taken from all of that. */
function lastLinesOf(job: FoundJob, last: string[], bytes: number, mostBytes: number): Ending {
  const isShort = last.length <= LAST.lines && bytes + LAST.lines * INDENT.length < mostBytes
  const { id } = job.record
  const ending: Ending = {
    job,
    isComplete: false,
    heading: isShort ? `The output of ${id}:` : `The last lines of ${id} (job_output has the rest):`,
    mostBytes,
    lines(maxBytes) {
      const rows = quoted(last.slice(-LAST.lines), maxBytes)
      ending.isComplete = isShort && rows.length === last.length
      return rows
    },
  }
  return ending
}

function noticeOf(endings: Ending[], maxBytes: number): Notice {
  const idsOf = (some: Ending[]): string => some.map(({ job }) => job.record.id).join(', ')
  const failed = endings.filter(({ isExcerpt }) => isExcerpt)
  const rows = listed(endings, maxBytes - byteLengthOf([ADVICE]))
  return {
    summary:
      failed.length > 0 ? `What went wrong in ${idsOf(failed)}` : `The last lines of ${idsOf(endings)}`,
    text: [...rows, ...(endings.some(({ isComplete }) => isComplete) ? [ADVICE] : [])].join('\n'),
  }
}

export function noticeEndings(host: Host, messenger: Messenger, shown: Shown, excerpts: Excerpts): void {
  async function read(agent: Agent, job: FoundJob, signal: AbortSignal): Promise<Worded> {
    const { id } = job.record
    const [output, newBytes] = [shown.outputOf(agent, job), shown.newBytesOf(agent, id)]
    if (output.end === 0)
      return () => ({ job, isComplete: true, heading: `${id} printed nothing.`, lines: [] })
    const digest = await excerpts.digestOf(job, output, signal)
    if (digest) return () => excerptOf(job, digest, newBytes === 0)
    const last = (await unlessTooSlow(() => lastLinesOfJob(job, newBytes), signal)) ?? []
    const mostBytes = Math.min(LAST.bytes, excerpts.bytesFor(job))
    return () =>
      last.length > 0 && shown.newBytesOf(agent, id) === newBytes
        ? lastLinesOf(job, last, newBytes === output.end ? newBytes : Infinity, mostBytes)
        : undefined
  }

  function jobsWithoutOutput(messages: UserMessage[], agent: Agent): FoundJob[] {
    return messages.map(stockTextOf).flatMap((text) => {
      const [, id] = STOCK_NOTICE.exec(text) ?? []
      if (id === undefined) return []
      if (WITH_OUTPUT.test(text)) return (shown.noteShown(agent, id, EVERYTHING), [])
      if (shown.hasHadAll(agent, id)) return []
      // A notice can outlast its run, whose id may by now be another job's.
      return localSources(host)
        .held(id)
        .filter(
          ({ record }) => record.owner === agent.id && record.finishedAt && record.stoppedBy !== 'caller',
        )
    })
  }

  messenger.beforeRequests(async (agent, add, { messages, signal }) => {
    const [jobs, { maxBytes }] = [jobsWithoutOutput(messages, agent), excerpts]
    if (!maxBytes || jobs.length === 0) return
    const worded = await Promise.all(jobs.map((job) => read(agent, job, signal)))
    return () => {
      const endings = worded.flatMap((word) => word() ?? [])
      if (endings.length === 0 || !add(noticeOf(endings, maxBytes))) return
      const complete = endings.filter(({ isComplete }) => isComplete).map(({ job }) => job.report!)
      for (const { id } of complete) shown.noteShown(agent, id, EVERYTHING)
      host.markRead(complete)
    }
  })
}
