// The `/jobs` command. It shows and stops only what the Session's own agent could.
import { heldJob, type HistoryRecord } from '../core/observe/record.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { endingOf, shortRun } from '../journal/describe.ts'
import { markLeftovers, NOTHING_LEFT, stopLeftoversOf } from '../journal/leftovers.ts'
import { readStored } from '../journal/read.ts'
import type { Journal, KnownJob } from '../journal/types.ts'
import { printable } from '../text/terminal.ts'
import { earlierLines, listingOf, MOST_FINISHED_JOBS, oneLine } from './listing.ts'

export interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

export interface Sources {
  monitor: JobMonitor
  journal: Journal | undefined
  linkLine(session: string): Promise<string>
}

const USAGE = 'Usage: /jobs, /jobs stop ID [RUN], or /jobs inspect'
/** How far back a Session's ended jobs are checked for leftovers, on the host's thread. */
const MOST_CHECKED = 200

const isFor =
  (session: string) =>
  ({ owner }: { owner?: string }): boolean =>
    owner === undefined || owner === session

const isHeld = (monitor: JobMonitor, { runId, id }: HistoryRecord): boolean =>
  runId === monitor.runId && !!monitor.job(id)

/** Those that this harness does not hold, and any trouble with the history. */
function earlier({ monitor, journal }: Sources, owner: string): { past: KnownJob[]; trouble: string[] } {
  if (journal === undefined) return { past: [], trouble: [] }
  const { file } = journal
  try {
    const past = [
      ...readStored({ file, owner, statuses: ['interrupted'], limit: MOST_FINISHED_JOBS }),
      ...readStored({ file, owner, limit: MOST_CHECKED }).filter(
        ({ record }) => record.finishedAt && !isHeld(monitor, record),
      ),
    ]
    return { past, trouble: [] }
  } catch (error) {
    return { past: [], trouble: [printable((error as Error).message)] }
  }
}

async function list(sources: Sources, session: string): Promise<string> {
  const { monitor } = sources
  const surveyed = new Map((await monitor.survey()).map((job) => [job.id, job]))
  const jobs = monitor.jobs().filter(isFor(session))
  const { past, trouble } = earlier(sources, session)
  // One look serves both. A report's own leftovers can be seconds old.
  const looked = markLeftovers([...jobs.map(({ id }) => heldJob(monitor, id)!), ...past])
  const current = jobs.map((job, index) =>
    job.finishedAt
      ? { ...job, leftovers: looked[index]!.leftovers }
      : (!job.activity && surveyed.get(job.id)) || job,
  )
  return [listingOf(current), ...earlierLines(looked.slice(jobs.length)), ...trouble].join('\n')
}

function find({ monitor, journal }: Sources, owner: string, id: string, run: string): KnownJob {
  const current = monitor.runId.startsWith(run) ? heldJob(monitor, id) : undefined
  if (current && isFor(owner)(current.record)) return current
  const [past] = journal ? readStored({ file: journal.file, owner, id, run, limit: 1 }) : []
  if (past) return past
  throw new Error(`This Session has no job ${id}${run && ` in the run ${run}`}. /jobs lists its jobs.`)
}

async function stop(sources: Sources, session: string, id: string, run = ''): Promise<string> {
  const { monitor } = sources
  const { record, births } = find(sources, session, id, run.toLowerCase())
  if (isHeld(monitor, record) && monitor.stop(id) === 'requested')
    return `Stopping ${id}: ${oneLine(record.label)}`
  if (record.status === 'running')
    throw new Error(
      `${id} is live in another harness. In a terminal: dsh-jobs-xstate stop ${id} --run ${shortRun(record)}`,
    )
  return (
    (await stopLeftoversOf(id, births)) ??
    `${id} had already ended: ${oneLine(endingOf(record))}. ${NOTHING_LEFT}`
  )
}

async function textFor(sources: Sources, session: string, input: string): Promise<string> {
  const [word, ...rest] = input.split(/\s+/).filter((part) => part !== '' && part !== '--run')
  const verb = word?.toLowerCase()
  if (verb === undefined) return list(sources, session)
  if (verb === 'inspect' && rest.length === 0) return sources.linkLine(session)
  if (verb === 'stop' && [1, 2].includes(rest.length))
    return printable(await stop(sources, session, rest[0]!, rest[1]))
  throw new Error(USAGE)
}

export const answerCommand = (sources: Sources, session: string, input: string): Promise<CommandResult> =>
  textFor(sources, session, input).then(
    (text) => ({ kind: 'success', text }),
    ({ message }: Error) => ({ kind: 'error', text: printable(message).toWellFormed() }),
  )
