import type { Agent } from '@deepseek-ai/dsh-agent'
// Named imports would fail to link, and stop the boot, on a host where one of them has moved.
import * as hostLlm from '@deepseek-ai/dsh-llm'
import * as hostSession from '@deepseek-ai/dsh-session'
import { attempt, warnOf } from '../harness/internals/attempt.ts'
import { clip } from '../text/terminal.ts'
import type { Host } from './host.ts'

const PLUGIN = 'dsh-jobs-xstate'
const LOSS = 'a notice about jobs did not reach its agent'
const LONGEST_SUMMARY = 120

export interface Notice {
  /** For the person: the chat shows it in place of the text. */
  summary: string
  text: string
}

/** A Session with the wrong kind of source in it can never be loaded again, so there is no guessing. */
function senderFor(format: unknown): object {
  if (typeof format !== 'number') throw new Error("its Sessions' format is not known")
  return format >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
}

const messageOf = ({ summary, text }: Notice): hostSession.UserMessage =>
  hostLlm.createUserMessage({
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: {
      ...senderFor(hostSession.SESSION_FORMAT_VERSION),
      form: 'notice',
      summary: clip(summary, LONGEST_SUMMARY).toWellFormed(),
    } as hostLlm.MessageSource,
  })

/** A newer chat shows what began a turn only if that message's id is one that it saw in the inbox. */
const inPlaceOf = (
  draft: hostSession.UserMessage | undefined,
  message: hostSession.UserMessage,
): hostSession.UserMessage => (draft ? hostLlm.freezeMessage({ ...message, id: draft.id }) : message)

/** Each has its own count of wakes, so that a noisy watch cannot use up those that an ending needs. */
const MOST_WAKES = { notice: Infinity, watch: 10, none: 0 }
type Cause = keyof typeof MOST_WAKES

interface Request {
  /** Those from its agent's inbox. */
  messages: hostSession.UserMessage[]
  signal: AbortSignal
}

/** `add` gives false if the request was given up. A function that it gives is called once all writers are done. */
type Writer = (
  agent: Agent,
  add: (notice: Notice) => boolean,
  request: Request,
) => Promise<void | (() => void)>

/** Takes a message back, if the agent has yet to see it. */
export type Withdraw = () => void

export class Messenger {
  private readonly host: Host
  private readonly writers: Writer[] = []
  /** The turns that notices have begun since each agent last heard from its user. */
  private readonly wakes = new WeakMap<Agent, Partial<Record<Cause, number>>>()
  /** Those whose user has cancelled a turn, and not written since. */
  private readonly cancelled = new WeakSet<Agent>()
  private readonly draftIds = new WeakMap<Agent, Set<string>>()

  constructor(host: Host) {
    this.host = host
    const { ctx } = host
    ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      // The second is the Continue button of newer hosts.
      if (!['user', 'retry'].includes(message.source.kind)) return
      this.wakes.delete(agent)
      this.cancelled.delete(agent)
    })
    ctx.on('session/event', ({ id }, event) => {
      const ending = event.type === 'turn/end' ? event.data.reason : undefined
      const agent = ending?.kind === 'aborted' && ending.reason?.kind === 'user' && host.agent(id)
      if (agent) this.cancelled.add(agent)
    })
    ctx.on('agent/pre-step', async ({ agent, step, signal }, next) => {
      const decision = await next()
      // A turn with no message makes no request.
      if (decision.kind !== 'enter' || (step <= 1 && decision.messages.length === 0)) return decision
      const drafts = decision.messages.filter(({ id }) => this.draftIds.get(agent)?.delete(id))
      const messages = decision.messages.filter((message) => !drafts.includes(message))
      const add = (notice: Notice): boolean =>
        !signal.aborted && messages.push(inPlaceOf(drafts.shift(), messageOf(notice))) > 0
      const request = { messages: decision.messages, signal }
      const lastSteps = []
      for (const write of this.writers)
        lastSteps.push(await write(agent, add, request).catch((error) => warnOf(LOSS, error)))
      for (const step of lastSteps) if (step) attempt(LOSS, step)
      return { ...decision, messages }
    })
  }

  /**
   * Has `write` called before each request to the model, and adds its notice to that request. So it wakes
   * nobody, says what is true at that moment, and can take a moment to find that out.
   */
  beforeRequests(write: Writer): void {
    this.writers.push(write)
  }

  /** For the agent's next step, in these very words. */
  tell(agent: Agent, notice: Notice): void {
    this.send(agent, notice, 'inject')
  }

  /** As far as the stock tools' settings allow. */
  wakesLeft(agent: Agent, cause: Cause): number {
    const { completionDelivery, maxConsecutiveWakes } = this.host.stockSettingsOf(agent)
    if (completionDelivery === 'quiet' || this.cancelled.has(agent)) return 0
    return Math.min(maxConsecutiveWakes, MOST_WAKES[cause]) - (this.wakes.get(agent)?.[cause] ?? 0)
  }

  /**
   * Brings about a request, for a notice that `beforeRequests` will write. The draft stands in for that in the
   * inbox, and reaches the model only if this row is gone by then. If nothing is written there is no request.
   */
  wake(agent: Agent, draft: Notice, cause: Cause = 'notice'): Withdraw | undefined {
    const isWaking = agent.status === 'idle' && this.wakesLeft(agent, cause) > 0
    const wakes = this.wakes.get(agent)
    if (isWaking) this.wakes.set(agent, { ...wakes, [cause]: (wakes?.[cause] ?? 0) + 1 })
    const draftIds = this.draftIds.get(agent) ?? this.draftIds.set(agent, new Set()).get(agent)!
    const id = this.send(agent, draft, isWaking ? 'followup' : 'inject', draftIds)
    return id && (() => void attempt(LOSS, () => agent.inbox.remove(id) && draftIds.delete(id)))
  }

  private send(
    agent: Agent,
    notice: Notice,
    how: 'inject' | 'followup',
    ids?: Set<string>,
  ): hostSession.UserMessage['id'] | undefined {
    if (this.host.agent(agent.id) !== agent) return undefined
    return attempt(LOSS, () => {
      const message = messageOf(notice)
      ids?.add(message.id)
      agent[how](message)
      return message.id
    })
  }
}
