// One agent's waits. Like the stock wait, a wait suppresses the completion notices of its jobs. So each such
// job's ending goes into the outbox, and stays there until the agent has been told.
import { hasEnded } from '../../catalog/find.ts'
import { changeAgentState, localRegistry, type FoundJob } from '../../catalog/sources.ts'
import type { JobOutcome } from '../../wait/awaited-job.ts'
import { NO_MARKS, type Marks } from '../../wait/search.ts'
import { Wait, type Reader, type WaitPlan } from '../../wait/wait.ts'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobReport } from '../../core/observe/types.ts'
import type { Digest } from '../../logs/excerpt/digest.ts'
import { editAnswerOf } from '../edits/answer.ts'
import type { Edits } from '../edits/edits.ts'
import { hasSeenResult } from '../edits/wording.ts'
import { unlessTooSlow, type Excerpts } from '../excerpts.ts'
import { isKilledByAgent, type Call } from '../host.ts'
import type { Told } from '../seen.ts'
import { portHoldersOf } from '../port-holders.ts'
import type { ToolAnswer } from '../tool.ts'
import { answerOf, timeoutOf } from './answer.ts'
import { WaitNotices, type Recipient } from './notices.ts'

const MOST_IN_BACKGROUND = 20

const FOREGROUND: Pick<Reader, 'gathering'> = {
  gathering: { quietMs: 20, quietAfterFaultMs: 200, longestMs: 500 },
}
/** Gathers for longer, because waking the agent a second time costs more than half a second's delay. */
const BACKGROUND: Pick<Reader, 'gathering'> = {
  gathering: { quietMs: 500, quietAfterFaultMs: 500, longestMs: 2000 },
}

export interface WaitsContext extends Recipient {
  edits: Edits
  excerpts: Excerpts
}

const hasJob = (wait: Wait, id: string): boolean => wait.keptJobs.some((job) => job.id === id)

export class AgentWaits {
  private readonly context: WaitsContext
  private readonly notices: WaitNotices
  private readonly inForeground = new Set<Wait>()
  private readonly inBackground = new Set<Wait>()
  /** Why the waits were ended. Set once this plugin or the agent is stopping. */
  private closing: string | undefined

  constructor(context: WaitsContext) {
    this.context = context
    this.notices = new WaitNotices(context)
  }

  get background(): Wait[] {
    return [...this.inBackground]
  }

  /** The jobs that a wait covers when the model gives no ids. */
  get openJobs(): string[] {
    const { agent, host, seen } = this.context
    const isOpen = (job: JobReport): boolean =>
      job.owner === agent.id &&
      !isKilledByAgent(job) &&
      (!hasEnded(job) || !(job.collected || seen.of(agent.id, job.id).knowsEnd))
    return host.monitor.jobs().flatMap((job) => (isOpen(job) ? job.id : []))
  }

  noteEnd({ id, cause }: JobReport): void {
    for (const wait of [...this.inForeground, ...this.background].filter((wait) => hasJob(wait, id))) {
      if (cause !== 'teardown') this.keepEnding(wait, localRegistry(this.context.host).job(id)!)
      if (this.inBackground.has(wait)) this.notices.post(wait)
    }
  }

  /** Drops a job that the agent killed from its background waits, since the agent needs no notice of that. */
  noteKill(id: string): void {
    for (const wait of this.background.filter((wait) => hasJob(wait, id))) {
      wait.drop(id)
      this.saveWaitsOn(wait)
    }
  }

  /** A `repeat` wait never prolongs a turn, so its pending matches wake the agent once the turn is over. */
  noteIdle(): void {
    for (const wait of this.background) if (wait.repeats) this.notices.wakeFor(wait)
  }

  async waitInForeground(plan: WaitPlan, call: Call): Promise<ToolAnswer> {
    const { agent, edits, host, seen } = this.context
    const digestOf = plan.goal === 'each match' ? undefined : (job: FoundJob) => this.digestOf(job)
    const wait = this.begin(plan, { ...FOREGROUND, room: 1, digestOf })
    this.inForeground.add(wait)
    wait.over.addEventListener('abort', () => this.inForeground.delete(wait))
    const checkInbox = (): unknown =>
      agent.inbox.nextStep.some(({ source }) => source.kind === 'user') && wait.release()
    const stopListening = host.ctx.on('agent/inbox/inserted', () => void checkInbox())
    checkInbox()
    wait.release(call.signal)
    const outcome = await wait.outcome.finally(stopListening)
    call.signal.throwIfAborted()
    const why = this.closing ?? 'the user has sent a message'
    const early = outcome.how === 'released' ? `The wait ended early: ${why}.` : undefined
    const report = { ...outcome, plan, interruption: outcome.how === 'timedOut' ? timeoutOf(plan) : early }
    const { lead, quoted, advice, sightings, jobs, row } = plan.isAfterEdit
      ? editAnswerOf(report, edits.batchOf(agent), host.describeOwner(agent.id)?.folder, this.toldOf)
      : answerOf([report], this.toldOf)
    for (const [id, sighting] of sightings) seen.noteAnswer(call, id, sighting)
    if (plan.isAfterEdit && outcome.how === 'answered') edits.batchOf(agent).isAnswered = true
    host.markRead(jobs)
    return { text: [...lead, ...quoted, ...advice].join('\n'), row }
  }

  waitInBackground(plan: WaitPlan): Wait {
    const { notices, inBackground } = this
    const room = MOST_IN_BACKGROUND - inBackground.size
    const wait: Wait = this.begin(plan, { ...BACKGROUND, room, onNews: () => notices.post(wait) })
    inBackground.add(wait)
    for (const job of plan.found) if (hasEnded(job.record)) this.keepEnding(wait, job)
    this.saveWaitsOn(wait)
    wait.over.addEventListener('abort', () => {
      inBackground.delete(wait)
      if (this.closing === undefined) this.saveWaitsOn(wait)
    })
    return wait
  }

  /** Ends the waits. Whatever they had already found goes with the next request. */
  async cancel(waits: Wait[], interruption?: string): Promise<void> {
    for (const wait of waits) wait.release()
    for (const wait of waits) {
      const { jobs } = await wait.outcome
      const isNews = ({ reason, output }: JobOutcome): unknown => (wait.repeats ? output!.matchCount : reason)
      this.notices.add(wait, {
        plan: wait.plan,
        jobs: interruption ? jobs : jobs.filter(isNews),
        interruption,
      })
    }
  }

  /** Called when the agent or harness stops. The history keeps the waits for the notice after a restart. */
  stop(): void {
    this.closing = 'the harness was stopped'
    for (const wait of [...this.inForeground, ...this.background]) wait.stop()
  }

  /** Called when this plugin is disabled. */
  async close(): Promise<void> {
    const { background } = this
    this.closing = 'its plugin was stopped'
    for (const wait of this.inForeground) wait.release()
    await this.cancel(background, `The wait ended early: ${this.closing}.`)
    for (const wait of background) this.saveWaitsOn(wait)
  }

  /** The waits of one reply can end together, and then later answers leave out what the first has said. */
  private readonly toldOf = (id: string): Told => {
    const { agent, seen } = this.context
    return seen.of(agent.id, id).told(seen.answersOn(agent, id))
  }

  private begin(plan: WaitPlan, options: Omit<Reader, 'marksOf' | 'portHoldersOf'>): Wait {
    const { agent, host } = this.context
    const wait = new Wait(host.monitor, plan, {
      ...options,
      marksOf: (job) => this.marksOf(job),
      portHoldersOf: (job, lines) => portHoldersOf(host, job, lines),
    })
    if (wait.isRefused)
      throw new Error(
        `you already have ${MOST_IN_BACKGROUND} waits in the background; wait without run_in_background, or end some with cancel`,
      )
    // A `repeat` wait may have used up its wakes, so it does not suppress the stock completion notice.
    for (const { id, isLive } of wait.repeats ? [] : wait.jobs)
      if (isLive) host.wait(id, agent, wait.over).catch(ignore)
    return wait
  }

  private marksOf({ report }: FoundJob): Marks {
    if (report === undefined) return NO_MARKS
    const [{ agent, seen, edits }, { id }] = [this.context, report]
    const own = seen.of(agent.id, id)
    return {
      shown: own.passed,
      readyAt: own.readyAt,
      reaction: edits.reactionOf(agent, id),
      hasSeen: (end) => own.hasLine(end),
      hasSeenResult: (result) => hasSeenResult(own, result),
    }
  }

  /** Reuses the digest of the job's ending in the outbox, if any, so that the log is not read twice. */
  private digestOf(job: FoundJob): Promise<Digest | undefined> {
    const { agent, seen, endings, excerpts } = this.context
    const { id } = job.record
    const ending = endings.of(agent, id)
    if (ending && !ending.hasSeenAll) return unlessTooSlow(() => ending.prepared.then(() => ending.digest))
    return excerpts.digestOf(job, job.report && seen.of(agent.id, id).shown)
  }

  private keepEnding(wait: Wait, job: FoundJob): void {
    const { agent, endings } = this.context
    if (!wait.repeats && !isKilledByAgent(job.record)) endings.add(agent, job).waits.add(wait.over)
  }

  /** Records in the history which background waits now cover each of this wait's jobs. */
  private saveWaitsOn({ plan }: Wait): void {
    const { agent, host } = this.context
    for (const { record } of plan.found.filter(({ record }) => record.owner === agent.id)) {
      const waits = this.background.flatMap((wait) => (hasJob(wait, record.id) ? wait.plan.description : []))
      changeAgentState(host, record, { waits: waits.length > 0 ? [...new Set(waits)] : null })
    }
  }
}
