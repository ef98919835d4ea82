// One agent's waits. A wait stands in for the completion notices of its jobs, as the stock wait does, so every
// ending that it has kept quiet must reach the agent some other way.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isTeardown } from '../../../machines/job.ts'
import { hasEnded, isPast } from '../../catalog/find.ts'
import type { JobOutcome } from '../../catalog/wait/awaited-job.ts'
import { Wait, type Outcome, type Reader, type WaitPlan } from '../../catalog/wait/wait.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobReport } from '../../core/observe/types.ts'
import { warnOf } from '../../harness/internals/attempt.ts'
import { formatDuration } from '../../text/duration.ts'
import type { Host } from '../host.ts'
import type { Messenger, Notice } from '../messenger.ts'
import type { Shown } from '../shown.ts'
import { answerOf, type Answer, type Report } from './answer.ts'
import { isKilledByAgent, WaitNotices } from './notices.ts'

const MOST_IN_BACKGROUND = 20
/** The longest that a request is held for a search of a job that has just ended. */
const ENDING_MS = 500

type Patience = Pick<Reader, 'gathering' | 'longestDoubtMs'>

const FOREGROUND: Patience = { gathering: { quietMs: 80, longestMs: 400 }, longestDoubtMs: Infinity }
/** A second wake costs more than half a second, and there may be no timeout to end a doubt. */
const BACKGROUND: Patience = { gathering: { quietMs: 500, longestMs: 2000 }, longestDoubtMs: 60_000 }

const isTornDown = ({ job }: JobOutcome): boolean => !isPast(job) && isTeardown(job.stoppedBy ?? null)

function timeoutOf({ how }: Outcome, { timeoutMs, description, goal }: WaitPlan): string | undefined {
  const doing = goal === 'each match' ? 'watching' : 'waiting'
  return how === 'timedOut'
    ? `Timed out after ${formatDuration(timeoutMs!)}, ${doing} for ${description}.`
    : undefined
}

export class AgentWaits {
  readonly notices: WaitNotices
  private readonly agent: Agent
  private readonly host: Host
  private readonly shown: Shown
  private readonly inForeground = new Set<Wait>()
  /** Each with the promise of its having been reported. */
  private readonly inBackground = new Map<Wait, Promise<void>>()
  /** Its jobs that have ended without its having been told. */
  private readonly unheard = new Set<string>()
  /** Why its waits were ended, if the row is stopping. */
  private closing: string | undefined

  constructor(agent: Agent, host: Host, messenger: Messenger, shown: Shown) {
    this.agent = agent
    this.host = host
    this.shown = shown
    const [waits, noteTold] = [() => this.background, (answer: Answer) => this.noteTold(answer)]
    this.notices = new WaitNotices({ agent, host, messenger, shown, waits, noteTold })
  }

  get background(): Wait[] {
    return [...this.inBackground.keys()]
  }

  /** The jobs that a wait with no ids is for. */
  get openJobs(): string[] {
    const isOpen = (job: JobReport): boolean =>
      job.owner === this.agent.id &&
      !isKilledByAgent({ job }) &&
      (!hasEnded(job) || (this.unheard.has(job.id) && !job.collected))
    return this.host.monitor.jobs().flatMap((job) => (isOpen(job) ? job.id : []))
  }

  noteEnd(id: string): void {
    this.unheard.add(id)
  }

  /** That it has killed a job is no news to an agent. */
  noteKill(id: string): void {
    for (const wait of this.background) wait.drop(id)
  }

  async waitInForeground(plan: WaitPlan, signal: AbortSignal): Promise<string> {
    const { agent, host } = this
    const wait = this.begin(plan, { ...FOREGROUND, room: 1 })
    this.inForeground.add(wait)
    const checkInbox = (): unknown =>
      agent.inbox.nextStep.some(({ source }) => source.kind === 'user') && wait.release()
    const stopListening = host.ctx.on('agent/inbox/inserted', () => void checkInbox())
    checkInbox()
    wait.release(signal)
    const outcome = await wait.outcome.finally(() => (stopListening(), this.inForeground.delete(wait)))
    if (signal.aborted) this.addEndings(wait, outcome)
    signal.throwIfAborted()
    const why = this.closing ?? 'the user has sent a message'
    const early = outcome.how === 'released' ? `The wait ended early: ${why}.` : undefined
    const answer = answerOf([{ plan, jobs: outcome.jobs, interruption: timeoutOf(outcome, plan) ?? early }])
    this.noteTold(answer)
    return answer.text
  }

  waitInBackground(plan: WaitPlan): void {
    const room = MOST_IN_BACKGROUND - this.background.filter(({ over }) => !over.aborted).length
    const wait = this.begin(plan, { ...BACKGROUND, room })
    const reported = wait.outcome
      .then((outcome) => this.report(wait, outcome))
      .catch((error) => warnOf('the answer of a job_wait was lost', error))
      .finally(() => this.inBackground.delete(wait))
    this.inBackground.set(wait, reported)
  }

  /** What they had found comes with the next request. */
  async cancel(waits: Wait[]): Promise<void> {
    for (const wait of waits) wait.release()
    await Promise.all(waits.flatMap((wait) => this.inBackground.get(wait) ?? []))
  }

  async beforeRequest(add: (notice: Notice) => boolean): Promise<void> {
    await this.untilEndingsAreReported()
    this.notices.deliver(add)
    // The stock notices of the others are in this request.
    const keptQuiet = this.background.flatMap(({ plan, jobs }) => (plan.goal === 'each match' ? [] : jobs))
    for (const id of this.unheard) if (!keptQuiet.some((job) => job.id === id)) this.unheard.delete(id)
  }

  /** For the end of the agent. */
  stop(): void {
    for (const wait of [...this.inForeground, ...this.background]) wait.stop()
  }

  /** For the end of the row. */
  async close(): Promise<void> {
    this.closing = 'its plugin was stopped'
    for (const wait of this.inForeground) wait.release()
    await this.cancel(this.background)
    this.notices.flush()
  }

  private begin(plan: WaitPlan, options: Patience & Pick<Reader, 'room'>): Wait {
    const { agent, host, shown, notices } = this
    const reader: Reader = {
      ...options,
      marksOf: (job) => shown.marksOf(agent, job),
      onNews: () => notices.wakeIfIdle(),
    }
    const wait = new Wait(host.monitor, plan, reader)
    if (wait.isRefused)
      throw new Error(
        `you already have ${MOST_IN_BACKGROUND} waits in the background; wait without run_in_background, or end some with cancel`,
      )
    // A watch may be out of wakes, so it leaves a job's end to the stock notice.
    for (const { id, isLive } of plan.goal === 'each match' ? [] : wait.jobs)
      if (isLive) host.wait(id, agent, wait.over).catch(ignore)
    return wait
  }

  private report(wait: Wait, outcome: Outcome): void {
    const { plan } = wait
    const { how, jobs } = outcome
    const met = jobs.filter(({ reason }) => reason)
    if (how === 'stopped' || met.some(isTornDown)) return
    const early = this.closing && `The wait ended early: ${this.closing}.`
    const isCancelled = how === 'released' && !early
    const report: Report = {
      plan,
      jobs: isCancelled ? met : jobs,
      interruption: timeoutOf(outcome, plan) ?? early,
    }
    this.notices.add(report)
    if (how === 'released' || jobs.length === 0) return
    if (plan.goal === 'each match') this.notices.wakeIfIdle()
    else this.notices.post('notice')
  }

  /** For an answer that the model will never get. */
  private addEndings(wait: Wait, { jobs }: Outcome): void {
    const keptQuiet = jobs.filter(
      (outcome, index) => outcome.reason === 'ended' && wait.jobs[index]!.wasLive && !isTornDown(outcome),
    )
    this.notices.add({ plan: wait.plan, jobs: keptQuiet })
    this.notices.post('none')
  }

  /** So that waits on a job that has just ended share this request, and the stock notice's. */
  private async untilEndingsAreReported(): Promise<void> {
    const endings = [...this.inBackground].flatMap(([wait, reported]) => {
      const searches = wait.jobs.flatMap(({ ending }) => ending ?? [])
      if (searches.length === 0 && !wait.over.aborted) return []
      return Promise.all(searches).then(() => (wait.over.aborted ? reported : undefined))
    })
    if (endings.length > 0)
      await Promise.race([Promise.all(endings), sleep(ENDING_MS, undefined, { ref: false })])
  }

  private noteTold({ described }: Answer): void {
    const jobs = described.map(({ outcome }) => outcome.job)
    for (const { outcome, ends } of described)
      if (!isPast(outcome.job) && ends.length > 0) this.shown.noteShown(this.agent, outcome.job.id, ends)
    for (const job of jobs) if (hasEnded(job)) this.unheard.delete(job.id)
    this.host.markRead(jobs)
  }
}
