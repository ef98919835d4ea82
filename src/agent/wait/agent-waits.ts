// One agent's waits. A wait stands in for the completion notices of its jobs, as the stock wait does, so every
// ending that it has kept quiet must reach the agent some other way.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded, isPast } from '../../catalog/find.ts'
import type { JobOutcome } from '../../catalog/wait/awaited-job.ts'
import { Wait, type Outcome, type Reader, type WaitPlan } from '../../catalog/wait/wait.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobReport } from '../../core/observe/types.ts'
import type { Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import type { Messenger, Notice } from '../messenger.ts'
import type { Shown } from '../shown.ts'
import { answerOf, timeoutOf, type Answer } from './answer.ts'
import { WaitNotices } from './notices.ts'

const MOST_IN_BACKGROUND = 20
/** The longest that a request is held for a search of a job that has just ended. */
const ENDING_MS = 500

type Patience = Pick<Reader, 'gathering' | 'longestDoubtMs'>

const FOREGROUND: Patience = {
  gathering: { quietMs: 20, quietAfterFaultMs: 200, longestMs: 500 },
  longestDoubtMs: Infinity,
}
/** A second wake costs more than half a second, and there may be no timeout to end a doubt. */
const BACKGROUND: Patience = {
  gathering: { quietMs: 500, quietAfterFaultMs: 500, longestMs: 2000 },
  longestDoubtMs: 60_000,
}

export const isKilledByAgent = ({ stoppedBy }: JobReport): boolean => stoppedBy === 'caller'

export class AgentWaits {
  readonly notices: WaitNotices
  private readonly agent: Agent
  private readonly host: Host
  private readonly shown: Shown
  private readonly excerpts: Excerpts
  private readonly inForeground = new Set<Wait>()
  private readonly inBackground = new Set<Wait>()
  /** Its jobs that have ended without its having been told. */
  private readonly unheard = new Set<string>()
  /** Its live jobs whose line or port it has waited for, and got. */
  private readonly ready = new Set<string>()
  /** Why its waits were ended, if the row is stopping. */
  private closing: string | undefined

  constructor(agent: Agent, host: Host, messenger: Messenger, shown: Shown, excerpts: Excerpts) {
    this.excerpts = excerpts
    this.agent = agent
    this.host = host
    this.shown = shown
    const [waits, noteTold] = [() => this.background, (answer: Answer) => this.noteTold(answer)]
    this.notices = new WaitNotices({ agent, messenger, waits, noteTold })
  }

  get background(): Wait[] {
    return [...this.inBackground]
  }

  /** The jobs that a wait with no ids is for. */
  get openJobs(): string[] {
    const isOpen = (job: JobReport): boolean =>
      job.owner === this.agent.id &&
      !isKilledByAgent(job) &&
      (!hasEnded(job) || (this.unheard.has(job.id) && !job.collected))
    return this.host.monitor.jobs().flatMap((job) => (isOpen(job) ? job.id : []))
  }

  hasSeenReady(id: string): boolean {
    return this.ready.has(id)
  }

  noteEnd(id: string): void {
    this.ready.delete(id)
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
    const answer = answerOf([
      { plan, jobs: outcome.jobs, interruption: outcome.how === 'timedOut' ? timeoutOf(plan) : early },
    ])
    this.noteTold(answer)
    return answer.text
  }

  waitInBackground(plan: WaitPlan): void {
    const { notices, inBackground } = this
    const onNews = (): void => (plan.goal === 'each match' ? notices.wakeIfIdle() : notices.post('notice'))
    const wait = this.begin(plan, { ...BACKGROUND, room: MOST_IN_BACKGROUND - inBackground.size, onNews })
    inBackground.add(wait)
    wait.over.addEventListener('abort', () => inBackground.delete(wait))
  }

  /** What they had found comes with the next request. */
  async cancel(waits: Wait[], interruption?: string): Promise<void> {
    for (const wait of waits) wait.release()
    for (const { plan, outcome, repeats } of waits) {
      const { jobs } = await outcome
      const isNews = ({ reason, output }: JobOutcome): unknown => (repeats ? output!.matchCount : reason)
      this.notices.add({ plan, jobs: interruption ? jobs : jobs.filter(isNews), interruption })
    }
  }

  async beforeRequest(add: (notice: Notice) => boolean): Promise<void> {
    // So that waits on a job that has just ended share this request, and the stock notice's.
    const endings = this.background.flatMap(({ jobs }) => jobs.flatMap(({ ending }) => ending ?? []))
    if (endings.length > 0)
      await Promise.race([Promise.all(endings), sleep(ENDING_MS, undefined, { ref: false })])
    await this.notices.deliver(add)
    // The stock notices of the others are in this request.
    const keptQuiet = this.background.flatMap(({ repeats, jobs }) => (repeats ? [] : jobs))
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
    await this.cancel(this.background, `The wait ended early: ${this.closing}.`)
    await this.notices.flush()
  }

  private begin(plan: WaitPlan, options: Patience & Pick<Reader, 'room' | 'onNews'>): Wait {
    const { agent, host, shown, excerpts } = this
    const wait = new Wait(host.monitor, plan, {
      ...options,
      marksOf: (job) => shown.marksOf(agent, job),
      ...(plan.goal !== 'each match' && {
        digestOf: (job) => excerpts.digestOf(job, shown.outputOf(agent, job)),
      }),
    })
    if (wait.isRefused)
      throw new Error(
        `you already have ${MOST_IN_BACKGROUND} waits in the background; wait without run_in_background, or end some with cancel`,
      )
    // A watch may be out of wakes, so it leaves a job's end to the stock notice.
    for (const { id, isLive } of wait.repeats ? [] : wait.jobs)
      if (isLive) host.wait(id, agent, wait.over).catch(ignore)
    return wait
  }

  /** For an answer that the model will never get. */
  private addEndings(wait: Wait, { jobs }: Outcome): void {
    const keptQuiet = jobs.filter((outcome, index) => outcome.reason === 'ended' && wait.jobs[index]!.wasLive)
    this.notices.add({ plan: wait.plan, jobs: keptQuiet })
    this.notices.post('none')
  }

  private noteTold({ described, ready }: Answer): void {
    for (const id of ready) this.ready.add(id)
    const jobs = described.map(({ outcome }) => outcome.job)
    for (const { outcome, quoted } of described)
      if (!isPast(outcome.job)) this.shown.noteShown(this.agent, outcome.job.id, quoted)
    for (const job of jobs) if (hasEnded(job)) this.unheard.delete(job.id)
    this.host.markRead(jobs)
  }
}
