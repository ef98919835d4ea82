// The `/jobs` command. It shows and stops only what the Session's own agent could.
import {
  durationOf,
  leftoverList,
  leftRunningFirst,
  localTime,
  notesOn,
  shortRun,
  STATUS_NOTES,
  statusWord,
  type Described,
} from '../catalog/describe.ts'
import { findJobs, hasEnded, jobsOfChat, recordsOf } from '../catalog/find.ts'
import { localSources, type FoundJob, type Local } from '../catalog/sources.ts'
import { describeStop, requireOneToStop, stopEach, stopJob } from '../catalog/stop.ts'
import { waitedFor } from '../wait/waited-for.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { configFaults } from '../harness/row/faults.ts'
import { json } from '../text/quote.ts'
import { clip, printable } from '../text/terminal.ts'

export interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

const USAGE = 'Usage: /jobs, /jobs stop ID [RUN] [ID [RUN]…], or /jobs inspect'
const MOST_FINISHED_JOBS = 20

type Listed = Described & Pick<HistoryRecord, 'id' | 'label' | 'startedAt'> & { runId?: string }

const brief = (text: string): string => clip(printable(text), 120)

/** Only a job that this harness does not hold needs its run. */
const stopCommand = ({ id, runId }: Pick<Listed, 'id' | 'runId'>): string =>
  `/jobs stop ${id}${runId ? ` ${shortRun({ runId })}` : ''}`

function linesOf(job: Listed): string[] {
  const time = job.runId ? `started ${localTime(job.startedAt)}` : durationOf(job, Date.now())
  const notes = notesOn(job, job.quiet ? STATUS_NOTES.toSpliced(1, 0, 'silence') : STATUS_NOTES)
  const line = `${brief(job.id)} [${[statusWord(job), time, ...notes.map(brief)].join(', ')}] ${brief(job.label)}`
  if (job.leftovers === undefined) return [line]
  return [line, printable(`  left running: ${leftoverList(job.leftovers)}; ${stopCommand(job)} ends it`)]
}

/** `jobs` has the newest first. One that left something running is shown however old it is. */
function listingOf(jobs: Listed[], isAll: boolean): string[] {
  if (jobs.length === 0) return ['No background jobs.']
  const [live, over] = [jobs.filter((job) => !hasEnded(job)), jobs.filter(hasEnded)]
  const shown = over.filter((job, index) => index < MOST_FINISHED_JOBS || job.leftovers)
  const interrupted = over.filter(({ status }) => status === 'interrupted').length
  const more = isAll ? '' : ' or more'
  const counts = [`${live.length} live`, `${over.length - interrupted}${more} finished`]
  if (interrupted > 0) counts.push(`${interrupted} interrupted when an earlier harness ended`)
  return [
    `Background jobs: ${counts.join(', ')}.`,
    ...[...live.toReversed(), ...shown].sort(leftRunningFirst).flatMap(linesOf),
    ...(shown.length < over.length
      ? [`…and ${over.length - shown.length}${more} older. /jobs inspect shows them.`]
      : []),
  ]
}

async function list(local: Local, owner: string): Promise<string> {
  const { monitor } = local
  const surveyed = new Map((await monitor.survey()).map((job) => [job.id, job]))
  const troubles = new Set<string>()
  const { jobs: found, isAll } = jobsOfChat(local, { owner }, ({ message }) =>
    troubles.add(printable(message)),
  )
  // A report's own leftovers can be seconds old.
  const jobs = (await recordsOf(found)).map((record, index): Listed => {
    const { report } = found[index]!
    if (report === undefined) return record
    if (report.finishedAt) return { ...report, leftovers: record.leftovers }
    return { ...(surveyed.get(report.id) ?? report), waitedFor: waitedFor(monitor, report.id) }
  })
  // First, since the chat shows only the top of a long answer.
  const faults = configFaults().map((fault) => `Warning: ${printable(fault)}`)
  return [...faults, ...listingOf(jobs, isAll), ...troubles].join('\n')
}

/** A job's id has its kind and a dash in front, so it never reads as the start of a run's UUID. */
const RUN = /^[\da-f]{1,8}$|^[\da-f]{8}-/i

interface Named {
  id: string
  run: string
}

function namedIn(words: string[]): Named[] {
  const named: Named[] = []
  words.forEach((word, index) => {
    const last = named.at(-1)
    const isRun = words[index - 1] === '--run' || (RUN.test(word) && last?.id.includes('-'))
    if (last?.run === '' && isRun) last.run = word
    else if (word !== '--run') named.push({ id: word, run: '' })
  })
  return named
}

async function jobNamed(local: Local, caller: string, { id, run }: Named): Promise<FoundJob> {
  const jobs = findJobs(localSources(local), { id, run: run.toLowerCase(), fence: { caller } })
  if (jobs.length === 0)
    throw new Error(
      `This Session has no job ${json(id)}${run && ` in the run ${run}`}, so nothing was stopped. /jobs lists its jobs.`,
    )
  await requireOneToStop(jobs, stopCommand)
  return jobs[0]!
}

async function stopOne(job: FoundJob): Promise<string> {
  const result = await stopJob(job)
  const { id } = job.record
  if (result.outcome === 'unreachable')
    throw new Error(
      `${id} is live in another harness. In a terminal: dsh-jobs-xstate stop ${id} --run ${shortRun(job.record)}`,
    )
  return describeStop(result, stopCommand(job.report ?? job.record))
}

/** Nothing is stopped unless every id is known, since a mistyped run would read as one. */
async function stop(local: Local, caller: string, named: Named[]): Promise<CommandResult> {
  const jobs = await Promise.all(named.map((one) => jobNamed(local, caller, one)))
  const answers = await stopEach(jobs, stopOne)
  return {
    kind: answers.every(({ isDone }) => isDone) ? 'success' : 'error',
    text: answers.map(({ line }) => printable(line)).join('\n'),
  }
}

export async function answerCommand(
  local: Local,
  linkLine: (session: string) => Promise<string>,
  session: string,
  input: string,
): Promise<CommandResult> {
  const [word, ...rest] = input.split(/[\s,，、]+/).filter(Boolean)
  const [verb, named] = [word?.toLowerCase(), namedIn(rest)]
  async function answer(): Promise<CommandResult> {
    if (verb === undefined) return { kind: 'success', text: await list(local, session) }
    if (verb === 'inspect' && rest.length === 0) return { kind: 'success', text: await linkLine(session) }
    if (verb === 'stop' && named.length > 0) return stop(local, session, named)
    throw new Error(USAGE)
  }
  const { kind, text } = await answer().catch((error: Error): CommandResult => ({
    kind: 'error',
    text: printable(error.message),
  }))
  return { kind, text: text.toWellFormed() }
}
