import type { Agent } from '@deepseek-ai/dsh-agent'
import { contain, ignore } from '../core/contract/foreign.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { leftoverList } from '../journal/describe.ts'
import { tellInterrupted } from '../journal/resuming.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import type { ToolRegistration } from './tool-registration.ts'
import { counted, nameOf } from './wording.ts'

const MOST_LISTED = 20

const NONE_FOUND = process.platform === 'win32' ? 'may or may not have stopped' : 'no process of it was found'

function noticeOf(jobs: HistoryRecord[], canReadLogs: boolean): Notice {
  const summary = `${counted(jobs.length, 'background job was', 'background jobs were')} interrupted`
  const lines = jobs
    .toSorted((a, b) => Number(!a.leftovers) - Number(!b.leftovers))
    .map(
      (job) =>
        `- ${nameOf(job)}: ${job.leftovers ? `still running: ${leftoverList(job.leftovers)}` : NONE_FOUND}`,
    )
  const text = [
    `The harness stopped without warning, and ${summary}:`,
    ...lines.slice(0, MOST_LISTED),
    lines.length > MOST_LISTED && `- and ${lines.length - MOST_LISTED} more`,
    'job_output and job_kill no longer know them, and no completion notice will come.',
    canReadLogs && jobs.some(({ logBytes }) => logBytes) && 'job_log has what they had printed.',
    jobs.some(({ leftovers }) => leftovers) &&
      'Before you start one again, end what is still running by its pid, or ask the user for /jobs stop ID.',
  ]
  return { summary, text: text.filter(Boolean).join('\n') }
}

/** As an agent's first turn begins, and not as its Session is opened, so that what is said of processes is fresh. */
export function noticeCrashes(host: Host, messenger: Messenger, tools: ToolRegistration): void {
  const checked = new WeakSet<Agent>()
  host.ctx.on('agent/status', ({ agent, status }) => {
    const file = status === 'running' && !checked.has(agent) && host.journal?.file
    if (!file) return
    checked.add(agent)
    const tell = (jobs: HistoryRecord[]): boolean =>
      messenger.tell(agent, noticeOf(jobs, tools.has(agent, 'job_log'))) !== undefined
    // The journal has warned of a file that cannot be used.
    contain(() => tellInterrupted(file, agent.id, tell), ignore)
  })
}
