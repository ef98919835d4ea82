// A stock completion notice sends the model to `job_output`. What it would look for there goes in the same request.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { hasEnded } from '../catalog/find.ts'
import { lastLinesOfJob } from '../catalog/log.ts'
import { localSources, type FoundJob } from '../catalog/sources.ts'
import type { Digest } from '../logs/excerpt/digest.ts'
import { byteLengthOf } from '../text/utf8.ts'
import { unlessTooSlow, type Excerpts } from './excerpts.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import { EVERYTHING, type Shown } from './shown.ts'
import { isKilledByAgent } from './wait/agent-waits.ts'
import { bodiesOf, INDENT, listed, type Entry } from './wording.ts'

const LAST = { lines: 5, bytes: 500 }

const STOCK_NOTICE = /^background job (\S+)/
/** From 0.2.2 on, a short output is in the notice. */
const WITH_OUTPUT = /^background job .*\]\. (?:Output:\n|No new output\.$)/

interface Ending extends Entry {
  job: FoundJob
  /** Only of a job that has ended badly. */
  isExcerpt?: true
  /** Whether the rows that there was room for can stand for all of the output. */
  isEnough(rows: string[]): boolean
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
  return {
    job,
    isExcerpt: true,
    heading: `From the log of ${job.record.id}, by line number:`,
    lines: (maxBytes) => [digest.excerpt(maxBytes, INDENT).text].filter(Boolean),
    mostBytes: digest.maxBytes,
    isEnough: ([text]) => text?.startsWith(INDENT) ?? false,
  }
}

/** `bytes` is the size of the whole output, if the lines were taken from all of that. */
function lastLinesOf(job: FoundJob, last: string[], bytes: number, mostBytes: number): Ending {
  const isAll = last.length <= LAST.lines && bytes + LAST.lines * INDENT.length < mostBytes
  const { id } = job.record
  return {
    job,
    heading: isAll ? `The output of ${id}:` : `The last lines of ${id} (job_output has the rest):`,
    lines: last.slice(-LAST.lines),
    mostBytes,
    isEnough: (rows) => isAll && rows.join('').length === last.join('').length + last.length * INDENT.length,
  }
}

const idsOf = (endings: Ending[]): string => endings.map(({ job }) => job.record.id).join(', ')

const adviceOn = (ids: string): string =>
  `job_output is not needed${ids && ` for ${ids}`} unless you want more than this.`

/** With the jobs of which it says enough. */
function noticeOf(endings: Ending[], maxBytes: number): Notice & { covered: Ending[] } {
  const room = maxBytes - byteLengthOf([adviceOn(endings.length > 1 ? idsOf(endings) : '')])
  const bodies = bodiesOf(endings, room)
  const covered = endings.filter((ending) => bodies && ending.isEnough(bodies.get(ending)!))
  const advice = covered.length > 0 ? [adviceOn(covered.length < endings.length ? idsOf(covered) : '')] : []
  const failed = endings.filter(({ isExcerpt }) => isExcerpt)
  return {
    summary:
      failed.length > 0 ? `What went wrong in ${idsOf(failed)}` : `The last lines of ${idsOf(endings)}`,
    text: [...listed(endings, room, bodies), ...advice].join('\n'),
    covered,
  }
}

export function noticeEndings(host: Host, messenger: Messenger, shown: Shown, excerpts: Excerpts): void {
  async function read(agent: Agent, job: FoundJob, signal: AbortSignal): Promise<Worded> {
    const { id } = job.record
    const [output, newBytes] = [shown.outputOf(agent, job), shown.newBytesOf(agent, id)]
    // A result that came before this row began has no position.
    if (output.end === 0 && (await unlessTooSlow(() => lastLinesOfJob(job), signal))?.length === 0)
      return () => ({ job, isEnough: () => true, heading: `${id} printed nothing.`, lines: [] })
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
        .filter(({ report }) => report?.owner === agent.id && hasEnded(report) && !isKilledByAgent(report))
    })
  }

  messenger.beforeRequests(async (agent, add, { messages, signal }) => {
    const [jobs, { maxBytes }] = [jobsWithoutOutput(messages, agent), excerpts]
    if (!maxBytes || jobs.length === 0) return
    const worded = await Promise.all(jobs.map((job) => read(agent, job, signal)))
    return () => {
      const endings = worded.flatMap((word) => word() ?? [])
      const notice = endings.length > 0 && noticeOf(endings, maxBytes)
      if (!notice || !add(notice)) return
      const covered = notice.covered.map(({ job }) => job.report!)
      for (const { id } of covered) shown.noteShown(agent, id, EVERYTHING)
      host.markRead(covered)
    }
  })
}
