// Reminds the agent of its live jobs and waits after a compaction. The summary may leave them out, and the
// model would then start them again or poll.
import { rowLine } from '../../catalog/rows.ts'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded } from '../../catalog/find.ts'
import type { Wait } from '../../wait/wait.ts'
import type { JobReport } from '../../core/observe/types.ts'
import { counted } from '../../text/count.ts'
import type { Host } from '../host.ts'
import { waitList } from '../wait/names.ts'
import type { Waits } from '../wait/waits.ts'
import { nameOf, statusLine } from '../wording.ts'
import { listNotice, type Notice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

const LONGEST_LIST_BYTES = 3000

/** By job id. Unless a job is silent, its report lists its ports for only a few seconds after a survey. */
type Ports = Map<string, number[] | undefined>

function noticeOf(jobs: JobReport[], waits: Wait[], maxBytes: number): Notice {
  const live = jobs.length > 0 && counted(jobs.length, 'live background job')
  const lead = live && `From before the compaction you still have ${live}:`
  const advice =
    waits.length > 0 &&
    `job_wait is still waiting in the background, and will send notices, for ${waitList(waits.map(({ plan }) => plan))}.`
  const entries = jobs.map((job) => ({ heading: `- ${nameOf(job)} ${statusLine(job)}` }))
  const summary = `After the compaction: ${[live, waits.length > 0 && counted(waits.length, 'wait')].filter(Boolean).join(' and ')}`
  return listNotice(
    { row: [rowLine(summary)], lead: [lead], advice: [advice] },
    entries,
    maxBytes,
    LONGEST_LIST_BYTES,
  )
}

export function noticeCompactions(host: Host, outboxes: Outboxes, waits: Waits): void {
  const surveyed = new WeakMap<Agent, Ports>()
  const topic: Topic<null> = {
    name: 'compaction',
    word(_facts, { agent, maxBytes }) {
      const jobs = host.monitor
        .jobs()
        .filter((job) => job.owner === agent.id && !hasEnded(job))
        .map((job) => ({ ...job, ports: job.ports ?? surveyed.get(agent)?.get(job.id) }))
      // A wait that is due is left out, because its answer is about to be delivered.
      const open = waits.of(agent).background.filter(({ isDue }) => !isDue)
      return { notice: jobs.length + open.length > 0 ? noticeOf(jobs, open, maxBytes) : undefined }
    },
  }

  // The survey runs while the summary is being written.
  host.onSessionEvent(['compaction/start'], (agent) =>
    host.monitor
      .survey()
      .then((jobs) => surveyed.set(agent, new Map(jobs.map(({ id, ports }) => [id, ports])))),
  )
  host.onSessionEvent(['compaction/summary'], (agent) => outboxes.of(agent).add(topic, '', null))
}
