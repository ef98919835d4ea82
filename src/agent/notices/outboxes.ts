// Gives each agent an outbox, and forwards the harness's events about the agent's requests to that outbox.
//
// The harness empties an agent's inbox before it asks plugins what to add to a request, so a Stop at that moment can
// lose messages. An outbox therefore keeps each fact until the Session has recorded the fact's message:
// 1. A topic, such as `endings.ts`, adds a fact to the agent's outbox, and starts any slow work.
// 2. To wake the agent, the outbox puts a placeholder in the agent's inbox.
// 3. When a request is made, each topic words its facts, and the message replaces the placeholder.
// 4. Once the Session records the message, its lines enter `../seen.ts`, the record of what the agent has seen.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { attempt, warnOf } from '../../harness/internals/attempt.ts'
import { giveWay } from '../../logs/pace.ts'
import type { Excerpts } from '../excerpts.ts'
import type { Host } from '../host.ts'
import { LONGEST_ANSWER_BYTES } from '../wording.ts'
import type { Message } from './inbox.ts'
import { LOSS } from './message.ts'
import { Outbox } from './outbox.ts'

/** The room that a message has in addition to a full excerpt. */
const BESIDE_EXCERPT_BYTES = 4000

type MessageListener = (agent: Agent, message: Message) => void

export class Outboxes {
  private readonly host: Host
  private readonly maxBytes: () => number
  private readonly byAgent = new Map<Agent, Outbox>()
  private readonly listeners: MessageListener[] = []
  /** The agents whose next request has the results of tool calls. */
  private readonly withResults = new WeakSet<Agent>()
  private readonly turnEndings = new WeakMap<Agent, string>()

  constructor(host: Host, excerpts: Excerpts) {
    const { ctx } = (this.host = host)
    this.maxBytes = () => Math.max(LONGEST_ANSWER_BYTES, (excerpts.maxBytes || 0) + BESIDE_EXCERPT_BYTES)
    const hear = (how: 'noteInserted' | 'noteClaimed', agent: Agent, message: Message): void =>
      attempt(LOSS, () => {
        for (const listener of this.listeners) listener(agent, message)
        this.of(agent)[how](message)
      })
    ctx.on('agent/inbox/inserted', ({ agent, message }) => hear('noteInserted', agent, message))
    ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      hear('noteClaimed', agent, message)
      attempt(LOSS, () => this.noteRequestComing(agent))
    })
    host.onToolResult(({ agent, parent }) => {
      this.withResults.add(agent)
      if (!parent) this.noteRequestComing(agent)
    })
    ctx.on('agent/pre-step', async ({ agent, step, signal }, next) => {
      const decision = await next()
      // A turn with no message makes no request.
      if (decision.kind !== 'enter' || (step <= 1 && decision.messages.length === 0)) return decision
      const hasToolResults = this.withResults.delete(agent)
      const messages = await this.of(agent)
        .noteStep({ messages: decision.messages, hasToolResults, signal })
        .catch((error) => warnOf(LOSS, error))
      giveWay()
      return { ...decision, messages: messages ?? decision.messages }
    })
    host.onSessionEvent(['user/message', 'turn/end'], (agent, event) => {
      if (event.type === 'user/message') this.of(agent).noteRecorded(event.data)
      if (event.type !== 'turn/end') return
      const ending = event.data.reason
      this.withResults.delete(agent)
      this.turnEndings.set(agent, ending.kind)
      if (ending.kind === 'aborted' && ending.reason?.kind === 'user') this.of(agent).noteStop()
    })
    ctx.on('agent/status', ({ agent, status }) => {
      if (status === 'idle')
        attempt(LOSS, () => this.byAgent.get(agent)?.noteIdle(this.hasCompletedTurn(agent)))
    })
    ctx.on('agent/disposed', ({ agent }) => {
      this.byAgent.get(agent)?.close()
      this.byAgent.delete(agent)
    })
  }

  /** For a disposed agent, returns a closed outbox, which ignores every event. */
  of(agent: Agent): Outbox {
    const known = this.byAgent.get(agent)
    if (known) return known
    const outbox = new Outbox(agent, this.host, this.maxBytes)
    if (this.host.agent(agent.id) === agent) this.byAgent.set(agent, outbox)
    else outbox.close()
    return outbox
  }

  /** False after a Stop or a failed turn, when waking the agent might only fail again. */
  hasCompletedTurn(agent: Agent): boolean {
    return ['completed', 'max-tokens'].includes(this.turnEndings.get(agent) ?? '')
  }

  /** Calls the listener when a message enters an agent's inbox, and again when a request takes it. */
  onMessage(listener: MessageListener): void {
    this.listeners.push(listener)
  }

  /**
   * Called when this plugin unloads. At shutdown nothing is flushed, because the harness clears its inboxes.
   * The history keeps what the agents have yet to be told.
   */
  close(isShutdown: boolean): void {
    for (const outbox of this.byAgent.values()) {
      if (!isShutdown) attempt(LOSS, () => outbox.flush())
      outbox.close()
    }
  }

  private noteRequestComing(agent: Agent): void {
    // Until the request is recorded a Stop can lose its messages, so reading logs must not slow the request.
    giveWay()
    this.byAgent.get(agent)?.noteRequestComing()
  }
}
