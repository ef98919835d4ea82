// The tool `job_wait`. A wait stands in for the completion notices of its jobs, as the stock wait does,
// so every ending that it has kept quiet must reach the agent some other way.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { z } from 'zod'
import { isTeardown } from '../../machines/job.ts'
import { hasEnded, isPast } from '../catalog/find.ts'
import { beginWait, type WaitedJob, type WaitResult } from '../catalog/wait.ts'
import { amount, milliseconds, toggle } from '../config/values.ts'
import { ignore } from '../core/contract/foreign.ts'
import { warnOf } from '../harness/internals/attempt.ts'
import { formatDuration } from '../text/duration.ts'
import type { Call, Host, Tool } from './host.ts'
import { Messenger, type Notice } from './messenger.ts'
import { jobIds, patternText, toolOf, unlessZero, wholeNumber } from './tool.ts'
import { conditionsOf, waitAnswer, type Conditions } from './wait-answer.ts'

const MOST_JOBS = 30
const MOST_IN_BACKGROUND = 20
/** Waits that end together, as at the death of a job that they share, cost one turn. */
const GATHERING_MS = 10

const waitArguments = z.strictObject({
  job_ids: jobIds(MOST_JOBS, `a list of 1 to ${MOST_JOBS} job ids`),
  pattern: patternText,
  port: unlessZero(wholeNumber(1, 65_535)),
  all: toggle.default(false),
  timeout_ms: unlessZero(
    amount({ ...milliseconds(), accepts: (ms) => ms > 0 && ms <= Number.MAX_SAFE_INTEGER }),
  ),
  run_in_background: toggle.default(false),
})

interface Request extends Conditions {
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

class Waits {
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
      this.host.markRead(result.jobs.map(({ job }) => job))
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
    this.host.markRead(ended.map(({ job }) => job))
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
    const live = found.flatMap(({ record }) => (hasEnded(record) ? [] : record.id))
    for (const id of live) host.wait(id, agent, over).catch(ignore)
    const isClaimed = ({ job, reason }: WaitedJob): boolean => reason === 'ended' && live.includes(job.id)
    return { result: result.then((result) => ({ ...result, claimed: result.jobs.filter(isClaimed) })) }
  }
}

export function waitTool(host: Host, messenger: Messenger): Tool {
  const waits = new Waits(host, messenger)
  return toolOf(host, {
    name: 'job_wait',
    description:
      'Wait until a background job prints a matching line, listens on a port, or ends. Use it instead of sleeping or polling job_output: to learn that a server is ready, or which of several jobs ends first. Earlier output counts. Consumes nothing.',
    properties: {
      job_ids: { type: 'array', items: { type: 'string' } },
      pattern: { type: 'string', description: 'Regex for a line. Lower case matches either case.' },
      port: { type: 'integer' },
      all: { type: 'boolean', description: 'Wait for each job, not the first.' },
      timeout_ms: { type: 'number', description: 'As in job_output. None in the background.' },
      run_in_background: { type: 'boolean', description: 'Return now, and get the answer as a notice.' },
    },
    title: 'Wait for background jobs',
    schema: waitArguments,
    answer({ job_ids: ids, timeout_ms: timeoutMs, run_in_background, ...conditions }, call) {
      const request = { ids, timeoutMs, ...conditions }
      return run_in_background ? waits.inBackground(request, call.agent) : waits.inForeground(request, call)
    },
  })
}
