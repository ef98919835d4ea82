// What an agent's waits in the background have to tell it. That is taken from them as a request is made, so it
// is true then, and it all comes as one notice.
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

/** The fact that a wait may have something to tell. */
interface News {
  key: string
  wait: Wait
  /** Counts the changes, so that details which were fetched before one are not used. */
  version: number
  /** Once they have been fetched for the jobs as they now are. A watch needs none. */
  details?: Map<AwaitedJob, Details>
  /** What a watch has given up for a request that is not yet recorded, or what a cancelled wait had found. */
  taken: Report[]
}

const isTornDown = ({ job }: JobOutcome): boolean => !isPast(job) && isTeardown(job.stoppedBy ?? null)

const hasNews = ({ jobs, strangers = [], interruption }: Report): boolean =>
  (jobs.length + strangers.length > 0 || interruption !== undefined) && !jobs.some(isTornDown)

/** A watch leaves a job's end to the stock notice. Any other wait has kept that quiet. */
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

  /** For a wait that has come to its goal, or one of whose jobs has ended. */
  post(wait: Wait): void {
    const news = this.newsOf(wait)
    news.details = undefined
    this.to.outbox.add(this, news.key, news, this.prepare(news))
  }

  /** For what a cancelled wait had found, which goes with the next request. */
  add(wait: Wait, report: Report): void {
    const news = this.newsOf(wait)
    news.taken.push(report)
    this.to.outbox.add(this, news.key, news)
  }

  /** A live job's last lines may be long out of date. */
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
      // A job that has ended since the wording has had no stock notice either.
      const isUntold = ({ id, wasLive, isLive }: AwaitedJob): boolean =>
        wasLive && !isLive && !seen.of(agent.id, id).knowsEnd
      if (due.some(({ wait }) => !wait.repeats && wait.keptJobs.some(isUntold)))
        queueMicrotask(() => this.to.outbox.wake())
    }
    if (answer === undefined) return { kept, onRecorded }
    const { lead, quoted, advice, sightings } = answer
    const summary = lead[0] ?? quoted[0]!
    const notice = {
      summary,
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
    // The wait itself may have yet to hear of a job's end.
    await Promise.resolve()
    await Promise.all(wait.jobs.flatMap(({ ending }) => ending ?? []))
    if (lacksDetails(news)) await this.fetchDetails(news, version, wait.hasTimedOut)
    if (news.version === version) this.wakeFor(wait)
  }

  /** Without them, the answer still says what became of each job. */
  private async fetchDetails(news: News, version: number, survey: boolean): Promise<void> {
    const details = await news.wait.detailsOfJobs(survey).catch(ignore)
    if (news.version === version) news.details = details ?? new Map()
  }

  /** A watch goes on matching until the request is recorded, so the matches that are told are taken out of it. */
  private take(news: News): Report[] {
    const report = reportOf(news)
    if (!news.wait.repeats) return [...news.taken, report]
    for (const job of jobsToTell(news.wait)) job.clear()
    if (hasNews(report)) news.taken.push(report)
    return news.taken
  }

  /** With each job's present status, and the excerpt of a failed one if that is ready. */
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
