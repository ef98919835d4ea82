// Tracks each agent's edits, and how each of the agent's live jobs reacts to the edits.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasEnded } from '../../catalog/find.ts'
import { AGENT_KINDS } from '../../config/kinds.ts'
import { internalsOf, type JobChange } from '../../core/observe/types.ts'
import { attempt } from '../../harness/internals/attempt.ts'
import { Reaction } from '../../wait/reaction/reaction.ts'
import type { Host, ToolCall, ToolResult } from '../host.ts'
import { LOSS } from '../notices/message.ts'
import { filesOf, mayEdit, textOf } from './calls.ts'

/**
 * The delay before a new job is observed. Most commands end sooner, and so cost nothing. Observing cannot
 * wait for an edit, because a server's ports must be known before the edit closes them.
 */
const FOLLOW_AFTER_MS = 1000
const MOST_FILES = 50

/** The calls that may have edited files since the agent's last `after_edit` wait, or since its turn began. */
export class Batch {
  readonly files = new Set<string>()
  readonly failedFiles = new Set<string>()
  commands = 0
  /** By job id, the output's offset before the first file edit, or else before the first command. */
  from = new Map<string, number>()
  isAnswered = false
}

type Listener = (agent: Agent, reaction: Reaction) => void

/**
 * Edits are attributed by time alone. A user's edit during one of the agent's tool calls counts as the
 * agent's, and a background subagent's edit counts as the user's.
 */
export class Edits {
  private readonly host: Host
  /** By job, and then by agent, because a job with no owner reacts to every agent's edits. */
  private readonly reactions = new Map<string, Map<Agent, Reaction>>()
  private readonly timers = new Map<string, NodeJS.Timeout>()
  private readonly batches = new WeakMap<Agent, Batch>()
  /** By the id of each call under way, the offset of each job's output when the call began. */
  private readonly calls = new WeakMap<Agent, Map<string, Map<Reaction, number>>>()
  private readonly listeners: Record<'look' | 'end', Listener[]> = { look: [], end: [] }

  constructor(host: Host) {
    this.host = host
    for (const job of host.monitor.jobs()) if (!hasEnded(job)) this.noteJob({ type: 'registered', job })
    host.onJobEvent((event) => this.noteJob(event))
    host.onToolCall((call) => mayEdit(call) && this.noteCall(call))
    host.onToolResult((call, result) => this.noteResult(call, result))
    host.onSessionEvent(['turn/end'], (agent) => (this.batchOf(agent).isAnswered = true))
    host.ctx.on('agent/disposed', ({ agent }) => {
      for (const reaction of this.reactionsOf(agent)) reaction.stop()
      for (const byAgent of this.reactions.values()) byAgent.delete(agent)
    })
    host.ctx.effect(() => () => [...this.reactions.keys()].forEach((id) => this.forget(id)), 'jobs reactions')
  }

  /** Returns undefined if the job has ended, belongs to another agent, or is itself an agent's work. */
  reactionOf(agent: Agent, id: string): Reaction | undefined {
    const byAgent = this.reactions.get(id)
    if (byAgent === undefined || byAgent.has(agent)) return byAgent?.get(agent)
    const [job, log] = [this.host.monitor.job(id)!, this.host.logOf(id)!]
    if ((job.owner ?? agent.id) !== agent.id) return undefined
    const reaction: Reaction = new Reaction(this.host.monitor, job, log, () =>
      this.tell('look', agent, reaction),
    )
    return byAgent.set(agent, reaction).get(agent)
  }

  /** Returns only the reactions that already exist, whereas `reactionOf` creates one on demand. */
  reactionsOf(agent: Agent): Reaction[] {
    return [...this.reactions.values()].flatMap((byAgent) => byAgent.get(agent) ?? [])
  }

  batchOf(agent: Agent): Batch {
    return this.batches.get(agent) ?? this.batches.set(agent, new Batch()).get(agent)!
  }

  /** `look` fires each time a job is observed, and `end` when a job ends, before its reaction stops. */
  on(event: 'look' | 'end', listener: Listener): void {
    this.listeners[event].push(listener)
  }

  private tell(event: 'look' | 'end', agent: Agent, reaction: Reaction): void {
    for (const listener of this.listeners[event]) attempt(LOSS, () => listener(agent, reaction))
  }

  private noteJob({ type, job: { id, kind, owner } }: JobChange): void {
    if (type === 'settled') {
      for (const [agent, reaction] of this.reactions.get(id) ?? []) this.tell('end', agent, reaction)
      this.forget(id)
    }
    if (type !== 'registered' || AGENT_KINDS.includes(kind)) return
    const follow = (): void => {
      const agent = this.host.agent(owner)
      if (agent && !internalsOf(this.host.monitor).shellCallOf(id)?.isForeground) this.reactionOf(agent, id)
    }
    this.reactions.set(id, new Map())
    this.timers.set(id, setTimeout(() => attempt(LOSS, follow), FOLLOW_AFTER_MS).unref())
  }

  private forget(id: string): void {
    const reactions = [...(this.reactions.get(id)?.values() ?? [])]
    clearTimeout(this.timers.get(id))
    this.timers.delete(id)
    this.reactions.delete(id)
    for (const reaction of reactions) reaction.stop()
  }

  private noteCall(call: ToolCall): void {
    const [{ agent, callId }, text] = [call, textOf(call)]
    const reactions = [...this.reactions.keys()].flatMap((id) => this.reactionOf(agent, id) ?? [])
    const calls = this.calls.get(agent) ?? this.calls.set(agent, new Map()).get(agent)!
    calls.set(callId, new Map(reactions.map((reaction) => [reaction, reaction.noteEditBegan(text)])))
  }

  private noteResult(call: ToolCall, { value, isError }: ToolResult): void {
    const { agent, callId } = call
    const [began, files] = [this.calls.get(agent)?.get(callId), filesOf(call)]
    // A call with bad arguments can be rejected before any plugin sees it begin, yet is still a failed edit.
    if (began === undefined && !(isError && files.length > 0 && mayEdit(call))) return
    this.calls.get(agent)?.delete(callId)
    // A command that outlasts its timeout is promoted to a background job, and so does not count as an edit.
    const isPromoted = value?.kind === 'promoted'
    const hasFailed = isError && files.length > 0
    for (const reaction of began?.keys() ?? [])
      if (isPromoted || hasFailed) reaction.noteNoEdit()
      else reaction.noteEditEnded(files.length > 0)
    if (!isPromoted) this.addToBatch(agent, files, hasFailed, began)
  }

  private addToBatch(
    agent: Agent,
    files: string[],
    hasFailed: boolean,
    began = new Map<Reaction, number>(),
  ): void {
    if (this.batchOf(agent).isAnswered) this.batches.delete(agent)
    const batch = this.batchOf(agent)
    const isFirst = batch.files.size === 0 && ((files.length > 0 && !hasFailed) || batch.commands === 0)
    if (isFirst) batch.from = new Map([...began].map(([{ id }, from]) => [id, from]))
    if (files.length === 0) batch.commands++
    for (const file of files) {
      batch.failedFiles.delete(file)
      const list = hasFailed ? batch.failedFiles : batch.files
      if (list.size < MOST_FILES) list.add(file)
    }
  }
}
