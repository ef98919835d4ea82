// What an agent's waits in the background have to tell it. That is taken from them as a request is made, so it
// is true then, and it all comes as one notice.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isTeardown } from '../../../machines/job.ts'
import { isPast } from '../../catalog/find.ts'
import type { AwaitedJob, Details, JobOutcome } from '../../catalog/wait/awaited-job.ts'
import type { Wait } from '../../catalog/wait/wait.ts'
import { attempt } from '../../harness/internals/attempt.ts'
import type { Messenger, Notice, Withdraw } from '../messenger.ts'
import { answerOf, timeoutOf, type Answer, type Report } from './answer.ts'

const LOSS = 'an agent was not woken for the answer of a job_wait'
const LAST_WAKE = 'Further matches will not wake you until the user has written.'

const isTornDown = ({ job }: JobOutcome): boolean => !isPast(job) && isTeardown(job.stoppedBy ?? null)

/** A watch leaves a job's end to the stock notice. Any other wait has kept that quiet. */
function jobsToTell(wait: Wait): AwaitedJob[] {
  if (!wait.repeats) return wait.isDue ? wait.keptJobs : []
  return wait.keptJobs.filter(({ hasNews, search }) => hasNews || (wait.isDue && search!.matchCount > 0))
}

function reportOf(wait: Wait, details?: Map<AwaitedJob, Details>): Report {
  const { plan, hasTimedOut } = wait
  const jobs = jobsToTell(wait).map((job) => job.outcome(details?.get(job)))
  return { plan, jobs, interruption: hasTimedOut ? timeoutOf(plan) : undefined }
}

const hasNews = ({ jobs, interruption }: Report): boolean =>
  (jobs.length > 0 || interruption !== undefined) && !jobs.some(isTornDown)

const noticeOf = ({ text }: Answer, afterword = ''): Notice => ({
  summary: text.split('\n', 1)[0]!,
  text: `From job_wait: ${text}${afterword}`,
})

export interface Recipient {
  messenger: Messenger
  agent: Agent
  /** Its waits in the background. */
  waits(): Wait[]
  noteTold(answer: Answer): void
}

export class WaitNotices {
  private readonly to: Recipient
  /** Of waits that are over. */
  private reports: Report[] = []
  /** One for each draft in the inbox. */
  private readonly withdrawals: (Withdraw | undefined)[] = []
  private isLastWake = false

  constructor(recipient: Recipient) {
    this.to = recipient
  }

  /** It goes with the next request. */
  add(report: Report): void {
    this.reports.push(report)
  }

  /** Puts a draft in the inbox, which brings about that request unless the agent is to be left idle. */
  post(cause: 'notice' | 'watch' | 'none'): void {
    attempt(LOSS, () => {
      const reports = [...this.reports, ...this.reviewed().map((wait) => reportOf(wait))].filter(hasNews)
      if (reports.length > 0)
        this.withdrawals.push(this.to.messenger.wake(this.to.agent, noticeOf(answerOf(reports)), cause))
    })
  }

  /** A message in a busy agent's inbox prolongs its turn, which a flood would do for ever. So a watch waits. */
  wakeIfIdle(): void {
    attempt(LOSS, () => {
      const { agent, messenger } = this.to
      const isDue = (wait: Wait): boolean => wait.repeats && hasNews(reportOf(wait))
      const wakesLeft =
        agent.status === 'idle' && this.reviewed().some(isDue) ? messenger.wakesLeft(agent, 'watch') : 0
      if (wakesLeft <= 0) return
      this.isLastWake = wakesLeft === 1
      this.post('watch')
    })
  }

  async deliver(add: (notice: Notice) => boolean): Promise<void> {
    const details = new Map<Wait, Map<AwaitedJob, Details>>()
    const lacksDetails = (wait: Wait): boolean => wait.isDue && !wait.repeats && !details.has(wait)
    const fetch = async (wait: Wait): Promise<unknown> =>
      details.set(wait, await wait.detailsOfJobs(wait.hasTimedOut))
    while (this.reviewed().some(lacksDetails))
      await Promise.all(this.to.waits().filter(lacksDetails).map(fetch))
    // From here on in one tick, so that no match comes between what is told and what is cleared.
    const waits = this.to.waits()
    const current = waits.map((wait) => reportOf(wait, details.get(wait)))
    const reports = [...this.reports, ...current].filter(hasNews)
    const answer = reports.length > 0 ? answerOf(reports) : undefined
    const goesOn = waits.some(({ repeats, isDue }) => repeats && !isDue)
    if (answer && !add(noticeOf(answer, this.isLastWake && goesOn ? `\n${LAST_WAKE}` : ''))) return
    if (answer) this.to.noteTold(answer)
    this.reports = []
    this.isLastWake = false
    for (const withdraw of this.withdrawals.splice(0)) withdraw?.()
    for (const wait of waits) {
      if (wait.isDue) wait.noteDelivered()
      else for (const job of jobsToTell(wait)) job.clear()
    }
  }

  /** For when there will be no later chance to word it. */
  flush(): Promise<void> {
    return this.deliver((notice) => (this.to.messenger.tell(this.to.agent, notice), true))
  }

  private reviewed(): Wait[] {
    for (const wait of this.to.waits()) wait.review()
    return this.to.waits()
  }
}
