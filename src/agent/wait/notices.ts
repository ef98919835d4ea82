// What an agent's waits in the background have to tell it. That is worded as a request is made, so that each
// status is true, and it all comes as one notice.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded, isPast } from '../../catalog/find.ts'
import type { AwaitedJob, JobOutcome } from '../../catalog/wait/awaited-job.ts'
import type { Wait } from '../../catalog/wait/wait.ts'
import type { Host } from '../host.ts'
import type { Messenger, Notice, Withdraw } from '../messenger.ts'
import type { Shown } from '../shown.ts'
import { answerOf, type Answer, type Report } from './answer.ts'

const LAST_WAKE = 'Further matches will not wake you until the user has written.'

export const isKilledByAgent = ({ job }: Pick<JobOutcome, 'job'>): boolean =>
  !isPast(job) && job.stoppedBy === 'caller'

/** Since the wait was over, the agent has killed the job, or its end has come with a stock notice. */
const isStale = (outcome: JobOutcome): boolean =>
  outcome.reason !== 'ended' && (isKilledByAgent(outcome) || (!outcome.reason && hasEnded(outcome.job)))

interface Draft {
  notice: Notice
  /** For once the model is to get it. */
  commit(): void
}

export interface Recipient {
  host: Host
  messenger: Messenger
  shown: Shown
  agent: Agent
  /** Its waits that are under way in the background. */
  waits(): Wait[]
  noteTold(answer: Answer): void
}

export class WaitNotices {
  private readonly to: Recipient
  private reports: Report[] = []
  /** One for each draft in the inbox. */
  private withdrawals: (Withdraw | undefined)[] = []
  private isLastWake = false

  constructor(recipient: Recipient) {
    this.to = recipient
  }

  /** It goes with the next request. */
  add(report: Report): void {
    this.reports.push(report)
  }

  /** Puts a draft in the inbox, which brings about that request unless the agent is to be left idle. */
  post(cause: 'notice' | 'none'): void {
    const draft = this.draft()
    if (draft) this.withdrawals.push(this.to.messenger.wake(this.to.agent, draft.notice, cause))
  }

  /** A message in a busy agent's inbox prolongs its turn, which a flood would do for ever. So this waits. */
  wakeIfIdle(): void {
    const { agent, messenger } = this.to
    const wakesLeft = agent.status === 'idle' ? messenger.wakesLeft(agent, 'watch') : 0
    const draft = wakesLeft > 0 && this.hasWatchNews && this.draft()
    if (!draft) return
    this.isLastWake = wakesLeft === 1
    this.withdrawals.push(messenger.wake(agent, draft.notice, 'watch'))
  }

  deliver(add: (notice: Notice) => boolean): void {
    const draft = this.draft()
    if (draft === undefined) this.clear(this.watchedWithNews)
    else if (add(draft.notice)) draft.commit()
  }

  /** For when there will be no later chance to word it. */
  flush(): void {
    this.deliver((notice) => (this.to.messenger.tell(this.to.agent, notice), true))
  }

  private get watches(): Wait[] {
    return this.to.waits().filter(({ plan, over }) => plan.goal === 'each match' && !over.aborted)
  }

  private get watchedWithNews(): AwaitedJob[] {
    return this.watches.flatMap(({ jobs }) => jobs.filter(({ hasNews }) => hasNews))
  }

  private get hasWatchNews(): boolean {
    return this.watchedWithNews.length > 0 || this.reports.some(({ plan }) => plan.goal === 'each match')
  }

  private draft(): Draft | undefined {
    const watched = this.watchedWithNews
    const ofWatches = this.watches.map(({ plan, jobs }) => ({
      plan,
      jobs: jobs.filter((job) => watched.includes(job)).map(({ news }) => news),
    }))
    const reports = [...this.reports, ...ofWatches].flatMap((report) => this.refreshed(report) ?? [])
    if (reports.length === 0) return undefined
    const answer = answerOf(reports)
    const text = `From job_wait: ${answer.text}${this.isLastWake && watched.length > 0 ? `\n${LAST_WAKE}` : ''}`
    const commit = (): void => {
      this.to.noteTold(answer)
      this.clear(watched)
    }
    return { notice: { summary: answer.text.split('\n', 1)[0]!, text }, commit }
  }

  private clear(watched: AwaitedJob[]): void {
    this.reports = []
    this.isLastWake = false
    for (const withdraw of this.withdrawals.splice(0)) withdraw?.()
    for (const job of watched) job.noteDelivered()
  }

  /** With each job as it is now. Nothing if it has no news left. */
  private refreshed(report: Report): Report | undefined {
    const { host, shown, agent } = this.to
    const jobs = report.jobs.map((outcome) => ({
      ...outcome,
      job: (!hasEnded(outcome.job) && host.monitor.job(outcome.job.id)) || outcome.job,
    }))
    if (report.plan.goal !== 'each match') return jobs.every(isStale) ? undefined : { ...report, jobs }
    const hasNews = (outcome: JobOutcome): boolean =>
      !isKilledByAgent(outcome) &&
      outcome.output!.matches.some(({ end }) => !shown.hasSeen(agent, outcome.job.id, end))
    return jobs.some(hasNews) || report.interruption ? { ...report, jobs: jobs.filter(hasNews) } : undefined
  }
}
