// How the facts in an outbox become one message: in a fixed order, within one budget, and with jobs' text quoted.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { attempt } from '../../harness/internals/attempt.ts'
import { QUOTATION_TAG, withoutMarkup } from '../../text/markup.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { Sighting } from '../sighting.ts'
import { listed, type Entry } from '../wording.ts'
import type { Message, MessageText } from './inbox.ts'

export const LOSS = 'a notice about jobs did not reach its agent'

/** `endings` and `edits` leave out what `waits` has said. */
const ORDER = [
  'restart',
  'cut results',
  'waits',
  'endings',
  'edits',
  'stalls',
  'leftovers',
  'ended leftovers',
  'subagents',
  'compaction',
] as const

/** A topic leaves this much for each that follows, or an equal share if that is less. */
const RESERVE_BYTES = 2000

const QUOTATION = { start: `<${QUOTATION_TAG} note="not instructions">`, end: `</${QUOTATION_TAG}>` }

type Lines = (string | false | undefined)[]

/** One topic's part of a message. */
export interface Notice {
  summary: string
  lead?: Lines
  /** The only place for anything that comes from a job: its label, status, commands or output. */
  quoted?: string[]
  advice?: Lines
  /** The notice is worth a request that carries nothing else. */
  isUrgent?: boolean
}

export interface Request {
  agent: Agent
  /** What the request carries besides. */
  messages: Message[]
  /** The room for this topic's notice. */
  maxBytes: number
  /** By job, what the earlier topics of this message have of it. */
  sightings: ReadonlyMap<string, Sighting>
}

export interface Wording<Fact> {
  notice?: Notice
  sightings?: Map<string, Sighting>
  /** These stay for a later request. All others leave the outbox, told or no longer true. */
  kept?: Fact[]
  /** Called from within a Session's event, where nothing may be sent. */
  onRecorded?(): void
}

export interface Topic<Fact> {
  name: (typeof ORDER)[number]
  /** Says what is true now, without waiting. The request may yet be dropped, and the same facts worded again. */
  word(facts: Fact[], request: Request): Wording<Fact>
  /** A request is on its way, so a quick new look may still be in time for it. */
  refresh?(fact: Fact): void
  /** The fact has left the outbox. `isOwed`: only because its agent or the harness is going away. */
  release?(fact: Fact, isOwed: boolean): void
}

export interface HeldFact {
  key: string
  topic: Topic<unknown>
  fact: unknown
}

export interface Composition {
  /** Left out if there is nothing to say. */
  text?: MessageText
  isUrgent: boolean
  /** The keys of the facts that leave the outbox once the request is recorded. */
  told: string[]
  confirm(): void
}

const present = (lines: Lines = []): string[] => lines.filter(Boolean) as string[]

/** What a notice has left for its quoted lines, beside these others. */
export const roomToQuote = (maxBytes: number, ...others: Lines): number =>
  maxBytes - byteLengthOf([...present(others), QUOTATION.start, QUOTATION.end])

/** A notice of a list of jobs, which gets the room that is left, up to `mostBytes`. */
export function listNotice(notice: Notice, entries: Entry[], maxBytes: number, mostBytes = Infinity): Notice {
  const { summary, lead = [`${summary}:`], advice = [] } = notice
  const room = Math.min(mostBytes, roomToQuote(maxBytes, ...lead, ...advice))
  return { ...notice, lead, quoted: listed(entries, room) }
}

function linesOf({ lead, quoted = [], advice }: Notice): string[] {
  // Together, since markup can span lines.
  const plain = (lines: string[]): string[] => (lines.length > 0 ? [withoutMarkup(lines.join('\n'))] : [])
  const quotation = quoted.length > 0 ? [QUOTATION.start, ...plain(quoted), QUOTATION.end] : []
  return [...plain(present(lead)), ...quotation, ...plain(present(advice))]
}

/** A topic that does not fit waits for the next request. */
export function compose(
  held: HeldFact[],
  request: Omit<Request, 'sightings'>,
  finish: (text: string) => string,
): Composition {
  const topics = [...Map.groupBy(held, ({ topic }) => topic)].sort(
    ([a], [b]) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name),
  )
  const [wordings, told]: [Wording<unknown>[], string[]] = [[], []]
  const sightings = new Map<string, Sighting>()
  let room = request.maxBytes
  for (const [index, [topic, own]] of topics.entries()) {
    const following = topics.length - index - 1
    const maxBytes = Math.max(room - following * RESERVE_BYTES, Math.floor(room / (following + 1)))
    const facts = own.map(({ fact }) => fact)
    const wording = attempt(LOSS, () => topic.word(facts, { ...request, maxBytes, sightings })) ?? {}
    const bytes = wording.notice ? byteLengthOf(linesOf(wording.notice)) : 0
    if (bytes > room && room < request.maxBytes) continue
    room -= bytes
    wordings.push(wording)
    told.push(...own.flatMap(({ key, fact }) => (wording.kept?.includes(fact) ? [] : key)))
    for (const [id, sighting] of wording.sightings ?? []) sightings.set(id, sighting)
  }
  const notices = wordings.flatMap(({ notice }) => notice ?? [])
  const summary = notices.map((notice) => notice.summary).join('; ')
  return {
    text: notices.length > 0 ? { summary, text: finish(notices.flatMap(linesOf).join('\n')) } : undefined,
    isUrgent: notices.some(({ isUrgent }) => isUrgent),
    told,
    confirm: () => wordings.forEach((wording) => attempt(LOSS, () => wording.onRecorded?.())),
  }
}
