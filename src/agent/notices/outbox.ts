// Runs one agent's outbox chart. Holds the facts, of which the chart knows only the keys, and has a method
// for each effect.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createActor, type ActorRefFrom } from 'xstate'
import { noting } from '../../../machines/effect.ts'
import {
  hasWakeLeft,
  OUTBOX_EFFECTS,
  outboxMachine,
  type Cause,
  type OutboxEvent,
  type Wake,
} from '../../../machines/outbox.ts'
import { contain, ignore } from '../../core/contract/foreign.ts'
import { attempt, warnOf } from '../../harness/internals/attempt.ts'
import type { Host } from '../host.ts'
import { DRAFT, isDraft, isSnapshot, jobEndedIn, messageOf, queuedFor, type Message } from './inbox.ts'
import { compose, LOSS, type Composition, type HeldFact, type Topic } from './message.ts'

/** Keeps a held request's delay under a second, including the harness's own work on the request. */
const HOLD_MS = 800

type Effect = (typeof OUTBOX_EFFECTS)[number]

/** A request that the harness is about to make. */
export interface Step {
  messages: Message[]
  hasToolResults: boolean
  signal: AbortSignal
}

const keyOf = ({ name }: Pick<Topic<never>, 'name'>, id: string): string => `${name} ${id}`

export class Outbox implements Record<Effect, () => void> {
  private readonly agent: Agent
  private readonly host: Host
  private readonly maxBytes: () => number
  private readonly actor: ActorRefFrom<typeof outboxMachine>
  private readonly named: Effect[] = []
  private readonly facts = new Map<string, HeldFact>()
  /** The stock notices that the harness has taken from the inbox, and the Session has yet to record. */
  private claimed: Message[] = []
  private step: (Step & { resolve(messages: Message[]): void }) | undefined
  /** The latest request's facts, and the id of the message that the Session must record to confirm them. */
  private latest: { composition: Composition; messageId?: string } | undefined
  private timer: NodeJS.Timeout | undefined

  constructor(agent: Agent, host: Host, maxBytes: () => number) {
    this.agent = agent
    this.host = host
    this.maxBytes = maxBytes
    const actions = noting(OUTBOX_EFFECTS, (name) => this.named.push(name))
    this.actor = createActor(outboxMachine.provide({ actions })).start()
  }

  // Called by the topics

  /** Replaces any fact with this topic and id. A request with only job notices waits briefly for `work`. */
  add<Fact>(topic: Topic<Fact>, id: string, fact: Fact, work?: Promise<unknown>): void {
    const key = keyOf(topic, id)
    const held = { key, topic, fact }
    this.facts.set(key, held)
    this.tell({ type: 'ADDED', key, isReady: work === undefined })
    void work
      ?.catch((error) => warnOf(LOSS, error))
      .then(() => this.facts.get(key) === held && this.tell({ type: 'PREPARED', key }))
  }

  get<Fact>(topic: Topic<Fact>, id: string): Fact | undefined {
    return this.facts.get(keyOf(topic, id))?.fact as Fact | undefined
  }

  drop<Fact>(topic: Topic<Fact>, id: string): void {
    this.tell({ type: 'DROPPED', key: keyOf(topic, id) })
  }

  /** Triggers a request. If by then there is no urgent notice and no other input, the model is not called. */
  wake(cause: Cause = 'notice'): void {
    attempt(LOSS, () => this.tell({ type: 'WAKE', ...this.wakeFor(cause) }))
  }

  hasWakeLeft(cause: Cause): boolean {
    return hasWakeLeft(this.actor.getSnapshot().context, this.wakeFor(cause))
  }

  // Called on the harness's events

  /** Resolves to the request's messages, with our notice in place of any drafts. */
  async noteStep(step: Step): Promise<Message[]> {
    const { messages, hasToolResults, signal } = step
    // This plugin can be unloaded while other plugins work on the request, as during a compaction.
    if (!this.isOpen) return messages.filter((message) => !isDraft(message))
    const { promise, resolve } = Promise.withResolvers<Message[]>()
    const all = [...messages.filter((message) => !isSnapshot(message)), ...queuedFor(this.agent)]
    const hasOnlyNotices = !hasToolResults && !signal.aborted && all.every((one) => this.isJobNotice(one))
    this.step = { ...step, resolve }
    this.latest = undefined
    signal.addEventListener('abort', this.release)
    this.tell({ type: 'REQUEST', hasOnlyNotices })
    return promise.finally(() => signal.removeEventListener('abort', this.release))
  }

  noteRequestComing(): void {
    for (const { topic, fact } of this.facts.values()) topic.refresh?.(fact)
  }

  noteInserted(message: Message): void {
    if (!isDraft(message) && jobEndedIn(message) === undefined) this.release()
  }

  noteClaimed(message: Message): void {
    if (this.isJobNotice(message) && !isDraft(message)) this.claimed.push(message)
    // `retry` is the Continue button of newer harnesses.
    if (['user', 'retry'].includes(message.source.kind)) this.tell({ type: 'USER_WROTE' })
  }

  /** The Session records a request's messages together, so one recorded message confirms them all. */
  noteRecorded({ id }: Message): void {
    this.claimed = this.claimed.filter((notice) => notice.id !== id)
    if (id === this.latest?.messageId) this.tell({ type: 'RECORDED' })
  }

  noteStop(): void {
    this.tell({ type: 'TURN_STOPPED' })
  }

  noteIdle(hasCompleted: boolean): void {
    this.tell({ type: 'IDLE', hasMissedDraft: hasCompleted && queuedFor(this.agent).some(isDraft) })
  }

  /** Called when this plugin is disabled. Puts the remaining facts in the inbox, without waking the agent. */
  flush(): void {
    this.release()
    // Count a request under way as recorded, because this plugin will be gone before the Session's event.
    this.tell({ type: 'RECORDED' })
    this.withdrawDrafts()
    const composition = this.compose([])
    if (composition.text) this.agent.inject(messageOf(composition.text))
    composition.confirm()
    this.keepOnly([])
  }

  close(): void {
    this.release()
    this.actor.stop()
    this.keepOnly([], true)
  }

  // The chart's effects

  startHold(): void {
    this.timer = setTimeout(this.release, HOLD_MS)
  }

  endHold(): void {
    clearTimeout(this.timer)
  }

  word(): void {
    const step = this.step!
    const messages = step.messages.filter((message) => !isDraft(message))
    const composition = this.compose(messages)
    const { text, isUrgent } = composition
    const isMadeAnyway = step.hasToolResults || !messages.every(isSnapshot)
    const draft = step.messages.find(isDraft)
    const ours = text && (isUrgent || isMadeAnyway) ? attempt(LOSS, () => messageOf(text, draft)) : undefined
    const isPutOff = text !== undefined && ours === undefined
    step.messages = ours ? [...messages, ours] : messages
    const messageId = (ours ?? messages.findLast(jobEndedIn))?.id
    if (!isPutOff) this.latest = { composition, messageId }
    this.tell({ type: 'WORDED', told: isPutOff ? [] : composition.told, hasMessage: messageId !== undefined })
  }

  resumeRequest(): void {
    this.step?.resolve(this.step.messages)
    this.step = undefined
  }

  confirm(): void {
    this.latest?.composition.confirm()
    if (this.latest?.messageId || this.latest?.composition.told.length) this.host.saveWhatWasTold(this.agent)
    this.latest = undefined
  }

  /**
   * Puts a dropped request's stock notices back in the inbox. Harness 0.1.0-rc.8 would lose them, and 0.2.3
   * would put each ahead of the user's next message.
   */
  returnStockNotices(): void {
    // A Session that is closing may refuse the notice. The job's ending is then still in the history.
    for (const notice of this.claimed.splice(0))
      contain(() => (this.agent.inbox.remove(notice.id), this.agent.inject(notice)), ignore)
  }

  wakeAgent(): void {
    this.agent.followup(messageOf(DRAFT))
  }

  prolongTurn(): void {
    this.agent.inject(messageOf(DRAFT))
  }

  withdrawDrafts(): void {
    for (const { id } of queuedFor(this.agent).filter(isDraft)) this.agent.inbox.remove(id)
  }

  /** Deferred until the other listeners have received the agent's `idle` event. */
  wakeAgain(): void {
    setImmediate(() => this.wake()).unref()
  }

  // Helpers

  private get isOpen(): boolean {
    return this.actor.getSnapshot().status === 'active'
  }

  private readonly release = (): void => this.tell({ type: 'HOLD_OVER' })

  /** A stock notice counts only if its job's ending is in the outbox, to be reported again if lost. */
  private isJobNotice(message: Message): boolean {
    return isDraft(message) || this.facts.has(keyOf({ name: 'endings' }, jobEndedIn(message) ?? ''))
  }

  private wakeFor(cause: Cause): Wake {
    const { completionDelivery, maxConsecutiveWakes } = this.host.stockSettingsOf(this.agent)
    const mostWakes = completionDelivery === 'quiet' ? 0 : maxConsecutiveWakes
    return { cause, isIdle: this.agent.status === 'idle', mostWakes }
  }

  private compose(messages: Message[]): Composition {
    return compose(
      [...this.facts.values()],
      { agent: this.agent, messages, maxBytes: this.maxBytes() },
      (text) => this.host.withMaskNote(text),
    )
  }

  private keepOnly(keys: string[], isOwed = false): void {
    for (const { key, topic, fact } of this.facts.values())
      if (!keys.includes(key) && this.facts.delete(key)) topic.release?.(fact, isOwed)
  }

  private tell(event: OutboxEvent): void {
    if (!this.isOpen) return
    this.actor.send(event)
    this.keepOnly(this.actor.getSnapshot().context.facts)
    for (let name; (name = this.named.shift());) attempt(LOSS, this[name].bind(this))
  }
}
