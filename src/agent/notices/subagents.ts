// Tells an agent which jobs were cancelled when its subagent ended. The notice does not wake the agent,
// because the subagent's own answer is about to.
import type { JobReport } from '../../core/observe/types.ts'
import { subagentName } from '../../harness/row/sessions.ts'
import { counted } from '../../text/count.ts'
import type { Host } from '../host.ts'
import { nameOf } from '../wording.ts'
import { listNotice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

const LONGEST_LIST_BYTES = 2000
const ADVICE = 'If you need that work, start it again as your own job.'

interface Cancelled {
  subagent: string
  job: JobReport
}

/** Whether the owner's end has just cancelled the job, and nobody had asked the job to stop before. */
const isCancelledByOwnersEnd = ({ steps }: JobReport): boolean =>
  steps.find(({ by }) => by)?.by === 'owner-teardown' && steps.at(-1)!.from === 'running'

const TOPIC: Topic<Cancelled> = {
  name: 'subagents',
  word(all, { maxBytes }) {
    const names = [...new Set(all.map(({ subagent }) => subagent))]
    const cancelled = `cancelled ${counted(all.length, 'background job')} that ${names.length > 1 ? 'they' : 'it'} had left running`
    const lead = `The end of ${names.length > 1 ? 'subagents' : 'subagent'} ${names.join(', ')} ${cancelled}:`
    const entries = all.map(({ job }) => ({ heading: `- ${nameOf(job)}` }))
    const notice = { summary: `A subagent's end ${cancelled}`, lead: [lead], advice: [ADVICE] }
    return { notice: listNotice(notice, entries, maxBytes, LONGEST_LIST_BYTES) }
  },
}

export function noticeSubagentEnds(host: Host, outboxes: Outboxes): void {
  host.onJobEvent(({ type, job }) => {
    const child =
      (type === 'stopping' || type === 'settled') && isCancelledByOwnersEnd(job) && host.agent(job.owner)
    const parent =
      child && child.session.header?.origin === 'subagent' && host.agent(child.session.header.parentSession)
    if (!child || !parent) return
    const subagent = subagentName(host.getService, child) ?? child.id
    outboxes.of(parent).add(TOPIC, job.id, { subagent, job })
  })
}
