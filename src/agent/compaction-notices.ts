// A compaction's summary may leave out what is running, and the model would then start it again or poll for it.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Wait } from '../catalog/wait/wait.ts'
import type { JobReport } from '../core/observe/types.ts'
import { counted } from '../text/count.ts'
import type { Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import { waitList } from './wait/names.ts'
import type { Waits } from './wait/waits.ts'
import { listed, nameOf, statusLine } from './wording.ts'

const LONGEST_LIST_BYTES = 3000

function noticeOf(jobs: JobReport[], waits: Wait[]): Notice {
  const live = jobs.length > 0 && counted(jobs.length, 'live background job')
  const summary = `After the compaction: ${[live, waits.length > 0 && counted(waits.length, 'wait')].filter(Boolean).join(' and ')}`
  const entries = jobs.map((job) => ({ heading: `- ${nameOf(job)} ${statusLine(job)}`, lines: [] }))
  const text = [
    live && `From before the compaction you still have ${live}:`,
    ...listed(entries, LONGEST_LIST_BYTES),
    waits.length > 0 &&
      `job_wait is still waiting in the background, and will send notices, for ${waitList(waits)}.`,
  ]
  return { summary, text: text.filter(Boolean).join('\n') }
}

export function noticeCompactions(host: Host, messenger: Messenger, waits: Waits): void {
  const compacted = new WeakSet<Agent>()
  // The event's type is declared by a package that is not imported.
  host.ctx.on('session/event', ({ id }, { type }) => {
    const agent = (type as string) === 'compaction/summary' && host.agent(id)
    if (agent) compacted.add(agent)
  })

  messenger.beforeRequests(async (agent, add) => {
    if (!compacted.has(agent)) return
    const jobs = (await host.monitor.survey()).filter(({ owner }) => owner === agent.id)
    // One that is due gives its answer in this request.
    const open = waits.of(agent).background.filter(({ isDue }) => !isDue)
    if (jobs.length + open.length === 0 || add(noticeOf(jobs, open))) compacted.delete(agent)
  })
}
