import type { Agent } from '@deepseek-ai/dsh-agent'
import { leftRunningFirst, notesOn } from '../catalog/describe.ts'
import { pastJobs, recordsOf } from '../catalog/find.ts'
import { localSources, markRead } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { counted } from '../text/count.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import type { ToolRegistration } from './tool-registration.ts'
import { howToEnd, nameOf } from './wording.ts'

const MOST_LISTED = 20

const NONE_FOUND = process.platform === 'win32' ? 'may or may not have stopped' : 'no process of it was found'

function noticeOf(jobs: HistoryRecord[], canReadLogs: boolean): Notice {
  const sorted = jobs.toSorted(leftRunningFirst)
  const left = sorted.filter(({ leftovers }) => leftovers)
  const interrupted = `${counted(jobs.length, 'background job was', 'background jobs were')} interrupted`
  const running = `${counted(left.length, 'is', 'are')} still running: ${left.map(({ id }) => id).join(', ')}`
  const lines = sorted.map((job) => `- ${nameOf(job)}: ${notesOn(job, ['leftovers'])[0] ?? NONE_FOUND}`)
  const text = [
    `The harness stopped without warning, and ${interrupted}:`,
    ...lines.slice(0, MOST_LISTED),
    lines.length > MOST_LISTED && `- and ${lines.length - MOST_LISTED} more`,
    'job_output and job_kill no longer know them, and no completion notice will come.',
    canReadLogs && jobs.some(({ logBytes }) => logBytes) && 'job_log has what they had printed.',
    left.length > 0 && `Before you start one again, end what is still running: ${howToEnd(left)}`,
  ]
  const summary = left.length > 0 ? `${interrupted}, and ${running}` : interrupted
  return { summary, text: text.filter(Boolean).join('\n') }
}

/** With an agent's first request, and not as its Session is opened, so that what is said of processes is fresh. */
export function noticeCrashes(host: Host, messenger: Messenger, tools: ToolRegistration): void {
  const checked = new WeakSet<Agent>()
  messenger.beforeRequests(async (agent, add) => {
    if (checked.has(agent) || host.journal === undefined) return
    const interrupted = pastJobs(localSources(host), { owner: agent.id, statuses: ['interrupted'] })
    const jobs = await recordsOf(interrupted.filter(({ wasTold }) => !wasTold).reverse())
    if (jobs.length > 0) {
      if (!add(noticeOf(jobs, tools.has(agent, 'job_log')))) return
      markRead(host, jobs)
    }
    checked.add(agent)
  })
}
