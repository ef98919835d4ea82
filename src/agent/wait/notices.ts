// What an agent's waits in the background have to tell it. That is taken from them as a request is made, so it
// is true then, and it all comes as one notice.
import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isTeardown } from '../../../machines/job.ts'
import { hasEnded, isPast } from '../../catalog/find.ts'
import type { AwaitedJob, Details, JobOutcome } from '../../catalog/wait/awaited-job.ts'
import type { Wait } from '../../catalog/wait/wait.ts'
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
  /** Once they have been fetched for the jobs as they now are. A watch needs none. */
  details?: Map<AwaitedJob, Details>
  /** What a watch has given up for a request that is not yet recorded, or what a cancelled wait had found. */
  taken: Report[]
}

const isTornDown = ({ job }: JobOutcome): boolean => !isPast(job) && isTeardown(job.stoppedBy ?? null)

const hasNews = ({ jobs, interruption }: Report): boolean =>
  (jobs.length > 0 || interruption !== undefined) && !jobs.some(isTornDown)

/** A watch leaves a job's end to the stock notice. Any other wait has kept that quiet. */
function jobsToTell(wait: Wait): AwaitedJob[] {
  if (wait.over.aborted) return []
  if (!wait.repeats) return wait.isDue ? wait.keptJobs : []
  return wait.keptJobs.filter(({ hasNews, search }) => hasNews || (wait.isDue && search!.matchCount > 0))
}

function reportOf({ wait, details }: News): Report {
  const { plan, hasTimedOut } = wait
  const jobs = jobsToTell(wait).map((job) => job.outcome(details?.get(job)))
  return { plan, jobs, interruption: hasTimedOut ? timeoutOf(plan) : undefined }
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
  private readonly fetches = new WeakMap<Wait, object>()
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

  /** For what a cancelled wait had found. It goes with the next request. */
  add(wait: Wait, report: Report): void {
    const news = this.newsOf(wait)
    news.taken.push(report)
    this.to.outbox.add(this, news.key, news)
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
    const answer = reports.length > 0 ? answerOf(reports, roomToQuote(maxBytes, LEAD, lastWake)) : undefined
    const onRecorded = (): void => {
      this.isLastWake = false
      for (const [id, sighting] of answer?.sightings ?? []) seen.of(agent.id, id).add(sighting)
      host.markRead(answer?.jobs ?? [])
      for (const news of ready) news.taken = []
      for (const { wait } of due) wait.noteDelivered()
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
    return this.news.get(wait) ?? this.news.set(wait, { key: randomUUID(), wait, taken: [] }).get(wait)!
  }

  private async prepare(news: News): Promise<void> {
    const [{ wait }, fetch] = [news, {}]
    this.fetches.set(wait, fetch)
    // The wait itself may have yet to hear of a job's end.
    await Promise.resolve()
    await Promise.all(wait.jobs.flatMap(({ ending }) => ending ?? []))
    const details = lacksDetails(news) ? await wait.detailsOfJobs(wait.hasTimedOut).catch(ignore) : undefined
    if (this.fetches.get(wait) !== fetch) return
    news.details = details ?? undefined
    // A job that ended just as the answer was recorded has had no stock notice.
    if (wait.over.aborted) this.to.outbox.wake()
    else this.wakeFor(wait)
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
