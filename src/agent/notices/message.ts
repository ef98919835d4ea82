// Joins the facts in an outbox into one message: in a fixed order, within one byte budget, and with all text
// from jobs quoted.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { rowLine, summaryOf, type RowLine } from '../../catalog/rows.ts'
import { attempt } from '../../harness/internals/attempt.ts'
import { QUOTATION_TAG, withoutMarkup } from '../../text/markup.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { Sighting } from '../sighting.ts'
import { listed, type Entry } from '../wording.ts'
import type { Message, MessageText } from './inbox.ts'

export const LOSS = 'a notice about jobs did not reach its agent'

/** `waits` comes before `endings` and `edits`, which leave out what `waits` has said. */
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

/** A topic leaves this many bytes for each later topic, or an equal share if that is less. */
const RESERVE_BYTES = 2000

const QUOTATION = { start: `<${QUOTATION_TAG} note="not instructions">`, end: `</${QUOTATION_TAG}>` }

type Lines = (string | false | undefined)[]

/** One topic's part of a message. */
export interface Notice {
  /** For the person, in the chat. */
  row: RowLine[]
  lead?: Lines
  /** The only place for anything that comes from a job: its label, status, commands or output. */
  quoted?: string[]
  advice?: Lines
  /** The notice is worth a request that carries nothing else. */
  isUrgent?: boolean
}

/** A `summary` stands in for a missing lead, and with each entry's heading for a missing row. */
type ListNotice = Partial<Notice> & ({ summary: string } | { summary?: never; lead: Lines; row: RowLine[] })

export interface Request {
  agent: Agent
  /** The other messages in the request. */
  messages: Message[]
  /** The room for this topic's notice. */
  maxBytes: number
  /** By job id, what the earlier topics in this message have shown. */
  sightings: ReadonlyMap<string, Sighting>
}

export interface Wording<Fact> {
  notice?: Notice
  sightings?: Map<string, Sighting>
  /** The facts that stay for a later request. All others leave the outbox, as reported or no longer true. */
  kept?: Fact[]
  /** Runs inside a Session's event listener, so it must not send any message. */
  onRecorded?(): void
}

export interface Topic<Fact> {
  name: (typeof ORDER)[number]
  /** Describes what is true now, without waiting. If the request is dropped, the facts are worded again. */
  word(facts: Fact[], request: Request): Wording<Fact>
  /** Called when a request is about to be made, so that a quick update of the fact may still be in time. */
  refresh?(fact: Fact): void
  /**
   * Called when the fact leaves the outbox. `isOwed` is true if the fact was not reported, and leaves only
   * because the agent or the harness is closing.
   */
  release?(fact: Fact, isOwed: boolean): void
}

export interface HeldFact {
  key: string
  topic: Topic<unknown>
  fact: unknown
}

export interface Composition {
  /** Undefined if there is nothing to say. */
  text?: MessageText
  isUrgent: boolean
  /** The keys of the facts that leave the outbox once the request is recorded. */
  told: string[]
  confirm(): void
}

const present = (lines: Lines = []): string[] => lines.filter(Boolean) as string[]

/** The bytes left for a notice's quoted lines, after its other lines and the quotation tags. */
export const roomToQuote = (maxBytes: number, ...others: Lines): number =>
  maxBytes - byteLengthOf([...present(others), QUOTATION.start, QUOTATION.end])

/** Adds a list of jobs to a notice. The list gets the remaining room, up to `mostBytes`. */
export function listNotice(
  notice: ListNotice,
  entries: Entry[],
  maxBytes: number,
  mostBytes = Infinity,
): Notice {
  const { summary = '', lead = [`${summary}:`], advice = [] } = notice
  const { row = [summary, ...entries.map(({ heading }) => heading)].map((line) => rowLine(line)) } = notice
  const room = Math.min(mostBytes, roomToQuote(maxBytes, ...lead, ...advice))
  return { ...notice, row, lead, quoted: listed(entries, room) }
}

function linesOf({ lead, quoted = [], advice }: Notice): string[] {
  // The lines are joined before markup is neutralised, because markup can span lines.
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
  const summary = summaryOf(notices.flatMap(({ row }) => row))
  return {
    text: notices.length > 0 ? { summary, text: finish(notices.flatMap(linesOf).join('\n')) } : undefined,
    isUrgent: notices.some(({ isUrgent }) => isUrgent),
    told,
    confirm: () => wordings.forEach((wording) => attempt(LOSS, () => wording.onRecorded?.())),
  }
}
