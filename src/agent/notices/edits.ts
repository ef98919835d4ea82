// Tells an agent, unasked, that a job has lost its port, or that the agent is about to end its turn without
// having seen a failure that its edits caused.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { warnOf } from '../../harness/internals/attempt.ts'
import type { Reaction } from '../../wait/reaction/reaction.ts'
import { isBad, type Result } from '../../wait/reaction/results.ts'
import type { Edits } from '../edits/edits.ts'
import { resultLine } from '../edits/watchers.ts'
import { failureOf, hasSeenResult, resultEntry } from '../edits/wording.ts'
import type { Host, ToolResult } from '../host.ts'
import type { Seen } from '../seen.ts'
import { mergeSightings } from '../sighting.ts'
import { nameOf } from '../wording.ts'
import { queuedFor } from './inbox.ts'
import { listNotice, LOSS, type Request, type Topic, type Wording } from './message.ts'
import type { Outboxes } from './outboxes.ts'

/** The longest that the end of a turn waits for a rebuild. */
const LONGEST_HOLD_MS = 5000
const MOST_BYTES = 4000
/** A shorter line could appear in any command's output by chance. */
const SHORTEST_TELLING_LINE = 20

const BROKEN = {
  lead: ['You have not seen these results, which came after your edits:'],
  advice: ['Fix this or tell the user, and check with job_wait after_edit.'],
  isUrgent: true,
}
const PORT_LOST = { summary: 'A background job has lost its port' }

interface Trouble {
  reaction: Reaction
  /** The agent has tried to end its turn. */
  isFinishing: boolean
}

export class EditNotices implements Topic<Trouble> {
  readonly name = 'edits'
  /** The `checkEdits` setting. */
  isOn = true
  private readonly host: Host
  private readonly outboxes: Outboxes
  private readonly seen: Seen
  private readonly edits: Edits
  /** The results that have already triggered a request. Each result triggers at most one. */
  private readonly raised = new WeakSet<Result>()
  /** The results whose problems the model has seen in the output of another tool, such as its shell. */
  private readonly readElsewhere = new WeakSet<Result>()

  constructor(host: Host, outboxes: Outboxes, seen: Seen, edits: Edits) {
    this.host = host
    this.outboxes = outboxes
    this.seen = seen
    this.edits = edits
    edits.on('look', (agent, reaction) =>
      this.review(agent, reaction, agent.status === 'idle' && outboxes.hasCompletedTurn(agent)),
    )
    host.onToolResult(({ agent, parent }, result) => parent ?? this.noteResult(agent, result))
    host.onSessionEvent(['turn/end'], (agent) => this.excuseWhatWasSeen(agent))
    host.ctx.on('agent/turn-stopping', ({ agent, signal }) =>
      this.checkBeforeStop(agent, signal).catch((error) => warnOf(LOSS, error)),
    )
  }

  word(troubles: Trouble[], { agent, maxBytes, sightings }: Request): Wording<Trouble> {
    const parts = troubles.flatMap(({ reaction, isFinishing }) => {
      const [job, seen] = [this.host.monitor.job(reaction.id), this.seen.of(agent.id, reaction.id)]
      const broken = isFinishing ? this.brokenIn(agent, reaction) : []
      const results = [...new Set([...broken, ...this.lostIn(agent, reaction)])].filter(
        ({ id }) => job && !sightings.get(job.id)?.told?.includes(id),
      )
      const entries = results.map((result) => {
        const heading = [nameOf(job!), result.source, failureOf(result)].filter(Boolean).join(' ')
        return resultEntry(heading, result, (id) => seen.wasTold(id))
      })
      const row = results.map((result) => resultLine(job!, result))
      return entries.length > 0 ? { seen, entries, row, isBroken: broken.length > 0 } : []
    })
    if (parts.length === 0) return {}
    const words = parts.some(({ isBroken }) => isBroken) ? BROKEN : PORT_LOST
    return {
      notice: listNotice(
        { ...words, row: parts.flatMap(({ row }) => row) },
        parts.flatMap(({ entries }) => entries),
        maxBytes,
        MOST_BYTES,
      ),
      onRecorded() {
        for (const { seen, entries } of parts)
          seen.add(mergeSightings(entries.map((entry) => entry.sighting())))
      },
    }
  }

  private hasSeen(agent: Agent, { id }: Reaction, result: Result): boolean {
    return this.readElsewhere.has(result) || hasSeenResult(this.seen.of(agent.id, id), result)
  }

  private brokenIn(agent: Agent, reaction: Reaction): Result[] {
    const isOwed = (result: Result): boolean =>
      (reaction.isWatcher || result.loss !== undefined) &&
      result.problems.some(({ isOwn }) => isOwn) &&
      !this.hasSeen(agent, reaction, result)
    return this.isOn ? reaction.failures.filter(isOwed) : []
  }

  /** A port loss is reported only once, however often the server then fails to start. */
  private lostIn(agent: Agent, reaction: Reaction): Result[] {
    const isOwed = (result: Result): boolean =>
      result.loss !== undefined &&
      !this.seen.of(agent.id, reaction.id).wasTold(result.loss.id) &&
      !this.hasSeen(agent, reaction, result)
    return this.isOn && reaction.isAtRest ? reaction.results.filter(isOwed) : []
  }

  private review(agent: Agent, reaction: Reaction, isFinishing: boolean): void {
    const broken = isFinishing ? this.brokenIn(agent, reaction).filter((one) => !this.raised.has(one)) : []
    const outbox = this.outboxes.of(agent)
    if (broken.length === 0 && (outbox.get(this, reaction.id) || this.lostIn(agent, reaction).length === 0))
      return
    outbox.add(this, reaction.id, { reaction, isFinishing: broken.length > 0 })
    for (const result of broken) this.raised.add(result)
    if (broken.length > 0) outbox.wake()
  }

  /**
   * Waits briefly for rebuilds, and prolongs the turn with an inbox message if one has failed. A failure that
   * comes later wakes the agent instead.
   */
  private async checkBeforeStop(agent: Agent, stop: AbortSignal): Promise<void> {
    const reactions = this.isOn && !stop.aborted ? this.edits.reactionsOf(agent) : []
    const isUnderWay = (): boolean => reactions.some((reaction) => reaction.mayFailByEdit)
    if (isUnderWay()) {
      const [over, decided] = [new AbortController(), Promise.withResolvers<void>()]
      const timer = setTimeout(decided.resolve, LONGEST_HOLD_MS)
      const check = (): unknown => (!isUnderWay() || queuedFor(agent).length > 0) && decided.resolve()
      stop.addEventListener('abort', () => decided.resolve(), { signal: over.signal })
      for (const reaction of reactions) if (reaction.mayFailByEdit) reaction.follow(check, over.signal)
      await decided.promise
      clearTimeout(timer)
      over.abort()
    }
    if (!stop.aborted) for (const reaction of reactions) this.review(agent, reaction, true)
  }

  /** The agent may see a failure in its shell, by reading the job's log file or running the same check. */
  private noteResult(agent: Agent, { content }: ToolResult): void {
    const isInResult = ({ text }: { text: string }): boolean =>
      text.trim().length >= SHORTEST_TELLING_LINE && content.some((part) => part.text?.includes(text.trim()))
    for (const reaction of this.edits.reactionsOf(agent))
      for (const result of reaction.results.filter(isBad))
        if (result.problems.every(({ headline }) => headline && isInResult(headline)))
          this.readElsewhere.add(result)
  }

  private excuseWhatWasSeen(agent: Agent): void {
    for (const reaction of this.edits.reactionsOf(agent))
      for (const result of reaction.results.filter(isBad))
        if (this.hasSeen(agent, reaction, result)) reaction.output.results.excuse(result)
  }
}
