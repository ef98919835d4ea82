// An agent's waits. Each stands in for the completion notices of its jobs, as the stock wait does, so every
// ending that it has kept quiet must reach the agent some other way.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isTeardown } from '../../machines/job.ts'
import { ignore } from '../core/contract/foreign.ts'
import type { WaitedJob } from '../core/follow/awaited.ts'
import { hasEnded, isPast } from '../core/follow/subject.ts'
import { beginWait, type WaitResult } from '../core/follow/wait.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { formatDuration } from '../text/duration.ts'
import type { Call, Host } from './host.ts'
import type { Messenger, Notice } from './messenger.ts'
import { conditionsOf, waitAnswer, type Conditions } from './wait-answer.ts'

const MOST_IN_BACKGROUND = 20
/** Waits that end together, as at the death of a job that they share, cost one turn. */
const GATHERING_MS = 10

export interface Request extends Conditions {
  ids: string[]
  all: boolean
  timeoutMs: number | undefined
}

const stopperOf = ({ job }: WaitedJob): Parameters<typeof isTeardown>[0] =>
  (!isPast(job) && job.stoppedBy) || null

const timeoutOf = ({ timedOut }: WaitResult, request: Request): string | undefined =>
  timedOut
    ? `Timed out after ${formatDuration(request.timeoutMs!)}, waiting for ${conditionsOf(request)}.`
    : undefined

function noticeOf(jobs: WaitedJob[], request: Request, interruption?: string): Notice {
  const answer = waitAnswer(jobs, request, interruption)
  return { summary: answer.split('\n', 1)[0]!, text: `From job_wait: ${answer}` }
}

export class Waits {
  private readonly host: Host
  private readonly messenger: Messenger
  private readonly unloading = new AbortController()
  private readonly inBackgroundOf = new WeakMap<Agent, number>()
  private readonly gathering = new WeakMap<Agent, Notice[]>()

  constructor(host: Host, messenger: Messenger) {
    this.host = host
    this.messenger = messenger
    host.ctx.effect(() => () => this.unloading.abort(), 'jobs waits')
  }

  async inForeground(given: Request, { agent, signal }: Call): Promise<string> {
    const { waitTimeoutMs, maxWaitTimeoutMs } = this.host.stockSettingsOf(agent)
    const request = { ...given, timeoutMs: Math.min(given.timeoutMs ?? waitTimeoutMs, maxWaitTimeoutMs) }
    const typed = new AbortController()
    const checkInbox = (): unknown =>
      agent.inbox.nextStep.some(({ source }) => source.kind === 'user') && typed.abort()
    const stopListening = this.host.ctx.on('agent/inbox/inserted', () => void checkInbox())
    try {
      checkInbox()
      const result = await (await this.begin(request, agent, [signal, typed.signal])).result
      if (signal.aborted) this.tellEndings(result.claimed, agent, request)
      signal.throwIfAborted()
      const early = typed.signal.aborted
        ? 'The wait ended early: the user has sent a message.'
        : this.unloaded
      return waitAnswer(result.jobs, request, timeoutOf(result, request) ?? early)
    } finally {
      stopListening()
    }
  }

  async inBackground(request: Request, agent: Agent): Promise<string> {
    const count = (change: number): unknown =>
      this.inBackgroundOf.set(agent, (this.inBackgroundOf.get(agent) ?? 0) + change)
    if (this.inBackgroundOf.get(agent)! >= MOST_IN_BACKGROUND)
      throw new Error(
        `you already have ${MOST_IN_BACKGROUND} waits in the background; wait without run_in_background, or kill a job that you no longer need`,
      )
    const { result } = await this.begin(request, agent, [])
    count(1)
    result
      .finally(() => count(-1))
      .then((result) => this.deliver(result, request, agent))
      .catch((error) => warnOf('the answer of a job_wait was lost', error))
    const caveat =
      agent.session.header?.origin === 'subagent' ? ' Your final answer ends the wait and your jobs.' : ''
    return `Waiting in the background for ${conditionsOf(request)}. The answer will come as a notice, so do not poll.${caveat}`
  }

  private get unloaded(): string | undefined {
    return this.unloading.signal.aborted ? 'The wait ended early: its plugin was stopped.' : undefined
  }

  private deliver(result: WaitResult, request: Request, agent: Agent): void {
    const ended = result.jobs.filter(({ reason }) => reason)
    if (ended.some((waited) => isTeardown(stopperOf(waited)))) return
    const notice = noticeOf(result.jobs, request, timeoutOf(result, request) ?? this.unloaded)
    // That it has killed a job is no reason to give an agent another turn.
    const isOwnDoing = ended.length > 0 && ended.every((waited) => stopperOf(waited) === 'caller')
    if (isOwnDoing || this.unloaded) this.messenger.tell(agent, notice)
    else this.wakeSoon(agent, notice)
  }

  private wakeSoon(agent: Agent, notice: Notice): void {
    if (this.gathering.has(agent)) return void this.gathering.get(agent)!.push(notice)
    const others: Notice[] = []
    this.gathering.set(agent, others)
    setTimeout(() => {
      this.gathering.delete(agent)
      for (const other of others) this.messenger.tell(agent, other)
      this.messenger.wake(agent, notice)
    }, GATHERING_MS).unref()
  }

  private tellEndings(ended: WaitedJob[], agent: Agent, request: Request): void {
    const news = ended.filter((waited) => !isTeardown(stopperOf(waited)))
    if (news.length > 0) this.messenger.tell(agent, noticeOf(news, request))
  }

  /** `claimed` are the jobs that ended during the wait. */
  private async begin(
    { ids, ...options }: Request,
    agent: Agent,
    signals: AbortSignal[],
  ): Promise<{ result: Promise<WaitResult & { claimed: WaitedJob[] }> }> {
    const { host } = this
    const signal = AbortSignal.any([...signals, this.unloading.signal])
    const { found, result, over } = await beginWait(host.monitor, ids, {
      ...options,
      ...host.accessOf(agent),
      signal,
    })
    const live = found.filter((job) => !hasEnded(job)).map(({ id }) => id)
    for (const id of live) host.wait(id, agent, over).catch(ignore)
    const isClaimed = ({ job, reason }: WaitedJob): boolean => reason === 'ended' && live.includes(job.id)
    return { result: result.then((result) => ({ ...result, claimed: result.jobs.filter(isClaimed) })) }
  }
}
