// Reports the results of an agent's background waits, all in one notice. The results are collected when a
// request is made, so that they are current.
import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isTeardown } from '../../../machines/job.ts'
import { hasEnded, isPast } from '../../catalog/find.ts'
import type { AwaitedJob, Details, JobOutcome } from '../../wait/awaited-job.ts'
import type { Wait } from '../../wait/wait.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { Host } from '../host.ts'
import type { Endings } from '../notices/endings.ts'
import { roomToQuote, type Request, type Topic, type Wording } from '../notices/message.ts'
import type { Outbox } from '../notices/outbox.ts'
import type { Seen } from '../seen.ts'
import { answerOf, timeoutOf, type Report } from './answer.ts'

const LEAD = 'From job_wait:'
const LAST_WAKE = 'Further matches will not wake you until the user has written.'

/** The outbox fact that a wait may have something to report. */
interface News {
  key: string
  wait: Wait
  /** Incremented on each change, so that details fetched before the change are discarded. */
  version: number
  /** Undefined until fetched for the current version. A `repeat` wait needs no details. */
  details?: Map<AwaitedJob, Details>
  /** Matches taken from a `repeat` wait for a request not yet recorded, or a cancelled wait's results. */
  taken: Report[]
}

const isTornDown = ({ job }: JobOutcome): boolean => !isPast(job) && isTeardown(job.stoppedBy ?? null)

const hasNews = ({ jobs, strangers = [], interruption }: Report): boolean =>
  (jobs.length + strangers.length > 0 || interruption !== undefined) && !jobs.some(isTornDown)

/** A `repeat` wait leaves a job's end to the stock notice. Any other wait must report the end itself. */
function jobsToTell(wait: Wait): AwaitedJob[] {
  if (wait.over.aborted) return []
  if (!wait.repeats) return wait.isDue ? wait.keptJobs : []
  return wait.keptJobs.filter(({ hasNews, search }) => hasNews || (wait.isDue && search!.matchCount > 0))
}

function reportOf({ wait, details }: News): Report {
  const { plan, hasTimedOut } = wait
  const jobs = jobsToTell(wait).map((job) => job.outcome(details?.get(job)))
  const strangers = wait.isDue ? wait.strangers : []
  return { plan, jobs, strangers, interruption: hasTimedOut ? timeoutOf(plan) : undefined }
}

const lacksDetails = ({ wait, details }: News): boolean =>
  wait.isDue && !wait.repeats && details === undefined

export interface Recipient {
  agent: Agent
  host: Host
  outbox: Outbox
  seen: Seen
  endings: Endings
}

export class WaitNotices implements Topic<News> {
  readonly name = 'waits'
  private readonly to: Recipient
  private readonly news = new WeakMap<Wait, News>()
  private isLastWake = false

  constructor(recipient: Recipient) {
    this.to = recipient
  }

  /** Called when a wait has reached its goal, or one of its jobs has ended. */
  post(wait: Wait): void {
    const news = this.newsOf(wait)
    news.details = undefined
    this.to.outbox.add(this, news.key, news, this.prepare(news))
  }

  /** Queues what a cancelled wait had found, to go with the next request. */
  add(wait: Wait, report: Report): void {
    const news = this.newsOf(wait)
    news.taken.push(report)
    this.to.outbox.add(this, news.key, news)
  }

  /** Fetches the details again, because a live job's last lines may be long out of date. */
  refresh(news: News): void {
    if (news.details && news.wait.jobs.some(({ isLive }) => isLive))
      void this.fetchDetails(news, news.version, false)
  }

  wakeFor(wait: Wait): void {
    const { outbox, agent } = this.to
    wait.review()
    if (!hasNews(reportOf(this.newsOf(wait)))) return
    if (!wait.repeats) return outbox.wake()
    const couldWake = agent.status === 'idle' && outbox.hasWakeLeft('watch')
    outbox.wake('watch')
    if (couldWake) this.isLastWake = !outbox.hasWakeLeft('watch')
  }

  word(all: News[], { maxBytes }: Request): Wording<News> {
    const { agent, host, seen } = this.to
    for (const { wait } of all) wait.review()
    const [kept, ready] = [all.filter(lacksDetails), all.filter((news) => !lacksDetails(news))]
    const due = ready.filter(({ wait }) => wait.isDue)
    const reports = ready
      .flatMap((news) => this.take(news))
      .map((report) => this.asOfNow(report))
      .filter(hasNews)
    const lastWake = this.isLastWake && ready.some(({ wait }) => wait.repeats && !wait.isDue) && LAST_WAKE
    const answer =
      reports.length > 0
        ? answerOf(reports, (id) => seen.of(agent.id, id).told(), roomToQuote(maxBytes, LEAD, lastWake))
        : undefined
    const onRecorded = (): void => {
      this.isLastWake = false
      for (const [id, sighting] of answer?.sightings ?? []) seen.of(agent.id, id).add(sighting)
      host.markRead(answer?.jobs ?? [])
      for (const news of ready) news.taken = []
      for (const { wait } of due) wait.noteDelivered()
      // A job that ended after this notice was worded got no stock notice either, so wake the agent again.
      const isUntold = ({ id, wasLive, isLive }: AwaitedJob): boolean =>
        wasLive && !isLive && !seen.of(agent.id, id).knowsEnd
      if (due.some(({ wait }) => !wait.repeats && wait.keptJobs.some(isUntold)))
        queueMicrotask(() => this.to.outbox.wake())
    }
    if (answer === undefined) return { kept, onRecorded }
    const { lead, quoted, advice, row, sightings } = answer
    const notice = {
      row,
      lead: [[LEAD, ...lead].join(' ')],
      quoted,
      advice: [...advice, lastWake],
      isUrgent: true,
    }
    return { notice, sightings, kept, onRecorded }
  }

  private newsOf(wait: Wait): News {
    return (
      this.news.get(wait) ??
      this.news.set(wait, { key: randomUUID(), wait, version: 0, taken: [] }).get(wait)!
    )
  }

  private async prepare(news: News): Promise<void> {
    const [{ wait }, version] = [news, ++news.version]
    // The wait's own listener may not have received the job's `settled` event yet.
    await Promise.resolve()
    await Promise.all(wait.jobs.flatMap(({ ending }) => ending ?? []))
    if (lacksDetails(news)) await this.fetchDetails(news, version, wait.hasTimedOut)
    if (news.version === version) this.wakeFor(wait)
  }

  /** A failure is ignored, because even without details the answer says what became of each job. */
  private async fetchDetails(news: News, version: number, survey: boolean): Promise<void> {
    const details = await news.wait.detailsOfJobs(survey).catch(ignore)
    if (news.version === version) news.details = details ?? new Map()
  }

  /** A `repeat` wait keeps matching until the request is recorded, so reported matches move to `taken`. */
  private take(news: News): Report[] {
    const report = reportOf(news)
    if (!news.wait.repeats) return [...news.taken, report]
    for (const job of jobsToTell(news.wait)) job.clear()
    if (hasNews(report)) news.taken.push(report)
    return news.taken
  }

  /** Updates a report with each job's current status, and with a failed job's excerpt if that is ready. */
  private asOfNow(report: Report): Report {
    const { agent, host, endings } = this.to
    const current = (outcome: JobOutcome): JobOutcome => {
      const { job } = outcome
      if (!hasEnded(job)) return { ...outcome, job: host.monitor.job(job.id) ?? job }
      return report.plan.goal === 'each match'
        ? outcome
        : { ...outcome, digest: endings.of(agent, job.id)?.digest }
    }
    return { ...report, jobs: report.jobs.map(current) }
  }
}
