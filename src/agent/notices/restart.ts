// What an agent is told when its Session is resumed after a restart. The history is the only source.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { leftRunningFirst, notesOn } from '../../catalog/describe.ts'
import { pastJobs, sampledRecordsOf, stillLeftBy } from '../../catalog/find.ts'
import { rowLine } from '../../catalog/rows.ts'
import {
  changeAgentState,
  localSources,
  markRead,
  type AgentState,
  type FoundJob,
} from '../../catalog/sources.ts'
import { ignore } from '../../core/contract/foreign.ts'
import { keyOf, type HistoryRecord } from '../../core/observe/record.ts'
import { attempt } from '../../harness/internals/attempt.ts'
import { areAllTraceable } from '../../processes/identity.ts'
import { counted } from '../../text/count.ts'
import { clip } from '../../text/terminal.ts'
import type { Host } from '../host.ts'
import { SeenJob } from '../seen.ts'
import type { ToolRegistration } from '../tool-registration.ts'
import { waitList } from '../wait/names.ts'
import { howToEnd, nameOf } from '../wording.ts'
import type { Endings } from './endings.ts'
import { addLeftovers } from './leftovers.ts'
import { listNotice, LOSS, type Notice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

const LONGEST_LIST_BYTES = 4000
const UNKNOWN = 'may or may not have stopped'
const NONE_FOUND = 'no process of it was found'

interface OpenJob extends FoundJob {
  state: AgentState
  /** The harness died while the job ran, and the agent has not been told. */
  isInterrupted: boolean
}

type Interrupted = HistoryRecord &
  Pick<AgentState, 'isForeground'> & { isSampled: boolean; isTraceable: boolean }

/** Only the Session's own jobs count, so the notice leaves out its subagents' jobs and jobs without an owner. */
function openJobsOf(host: Host, owner?: string): OpenJob[] {
  const isHeld = ({ runId, id }: HistoryRecord): unknown =>
    runId === host.monitor.runId && host.monitor.job(id)
  return pastJobs(localSources(host), { owner, isOpen: true })
    .filter(({ record }) => record.status !== 'running' && !isHeld(record))
    .map(({ agentState = {}, wasTold, ...job }) => ({
      ...job,
      state: agentState,
      isInterrupted: job.record.status === 'interrupted' && !wasTold,
    }))
    .filter(
      ({ isInterrupted, state }) => isInterrupted || (state.waits ?? state.untold ?? state.isForeground),
    )
    .reverse()
}

function endedWaitsIn(jobs: OpenJob[], runId: string): string | false {
  const cause = jobs.every(({ record }) => record.runId === runId)
    ? 'The closing of this Session'
    : 'A restart'
  const waits = jobs.flatMap(
    ({ record, state }) => state.waits?.map((description) => ({ description, record })) ?? [],
  )
  const plans = [...Map.groupBy(waits, ({ description }) => description)].map(([description, found]) => ({
    description,
    found,
  }))
  const stopped = jobs.filter(({ record, state }) => state.waits && record.cause === 'teardown')
  return (
    plans.length > 0 &&
    `${cause} ended your background job_wait for ${waitList(plans)}, so no answer will come.` +
      (stopped.length > 0
        ? ` It also stopped ${clip(stopped.map(({ record }) => record.id).join(', '), 200)}.`
        : '')
  )
}

function crashNoticeOf(
  jobs: Interrupted[],
  endedWaits: string | false,
  canReadLogs: boolean,
  maxBytes: number,
): Notice {
  const sorted = jobs.toSorted(leftRunningFirst)
  const left = sorted.filter(({ leftovers }) => leftovers)
  const commands = jobs.filter(({ isForeground }) => isForeground).length
  const kinds = [
    commands < jobs.length && counted(jobs.length - commands, 'background job'),
    commands > 0 && counted(commands, 'foreground command'),
  ]
  const interrupted = `${kinds.filter(Boolean).join(' and ')} ${jobs.length > 1 ? 'were' : 'was'} interrupted`
  const running = `${counted(left.length, 'is', 'are')} still running: ${left.map(({ id }) => id).join(', ')}`
  const lead = `The harness stopped without warning, and ${interrupted}:`
  const advice = [
    commands < jobs.length &&
      'job_output and job_kill no longer know them, and no completion notice will come.',
    endedWaits,
    canReadLogs && jobs.some(({ logBytes }) => logBytes) && 'job_log has what they had printed.',
    left.length > 0 && `Before you start one again, end what is still running: ${howToEnd(left)}`,
  ]
  const entries = sorted.map((job) => {
    const processes =
      notesOn(job, ['leftovers'])[0] ?? (job.isSampled && job.isTraceable ? NONE_FOUND : UNKNOWN)
    return { heading: `- ${nameOf(job)}${job.isForeground ? ', in the foreground' : ''}: ${processes}` }
  })
  const summary = left.length > 0 ? `${interrupted}, and ${running}` : interrupted
  return listNotice({ summary, lead: [lead], advice }, entries, maxBytes, LONGEST_LIST_BYTES)
}

export function noticeRestarts(
  host: Host,
  outboxes: Outboxes,
  endings: Endings,
  tools: ToolRegistration,
): void {
  /** The interrupted jobs, with the processes that the latest sample found. */
  const sampled = new Map<string, HistoryRecord>()
  const checked = new WeakSet<Agent>()

  async function sample(jobs: OpenJob[]): Promise<void> {
    for (const record of (await sampledRecordsOf(jobs.filter(({ isInterrupted }) => isInterrupted))) ?? [])
      sampled.set(keyOf(record), record)
  }

  function interruptedOf({ record, processes, state }: OpenJob): Interrupted {
    const latest = sampled.get(keyOf(record))
    const isSampled = latest !== undefined || processes.length === 0
    return {
      ...stillLeftBy(latest ?? record),
      isForeground: state.isForeground,
      isSampled,
      isTraceable: areAllTraceable(processes),
    }
  }

  const topic: Topic<OpenJob[]> = {
    name: 'restart',
    word([jobs = []], { agent, maxBytes }) {
      const lost = jobs.filter(({ isInterrupted }) => isInterrupted)
      const [interrupted, endedWaits] = [lost.map(interruptedOf), endedWaitsIn(jobs, host.monitor.runId)]
      const notice =
        lost.length > 0
          ? crashNoticeOf(interrupted, endedWaits, tools.has(agent, 'job_log'), maxBytes)
          : endedWaits && { row: [rowLine('The background waits were ended')], lead: [endedWaits] }
      function onRecorded(): void {
        markRead(host, interrupted)
        for (const { record } of jobs) changeAgentState(host, record, { waits: null, isForeground: null })
        for (const [index, job] of lost.entries())
          if (!interrupted[index]!.isSampled) addLeftovers(outboxes, agent, job)
      }
      return { notice: notice || undefined, onRecorded }
    },
  }

  function check(agent: Agent): void {
    if (checked.has(agent) || host.journal === undefined) return
    checked.add(agent)
    const jobs = openJobsOf(host, agent.id)
    if (jobs.length > 0) outboxes.of(agent).add(topic, '', jobs, sample(jobs))
    for (const job of jobs.filter(({ state }) => state.untold)) {
      const seen = new SeenJob()
      seen.knowsEnd = job.state.untold === 'excerpt'
      endings.add(agent, job, seen)
    }
  }

  // Sample early, because the first request carries the user's message and so cannot wait for a sample.
  host.ctx.inject(['jobJournal'], () => void attempt(LOSS, () => sample(openJobsOf(host)).catch(ignore)))
  host.ctx.on('agent/created', ({ agent }) => attempt(LOSS, () => check(agent)))
  outboxes.onMessage(check)
}
