import { assertEvent } from 'xstate'

/** What XState tells a parent when a child reaches a final state. */
export interface ChildDone {
  type: `xstate.done.actor.${string}`
  actorId: string
}

export function endedChildIn(event: ChildDone | { type: Uppercase<string> }): string {
  assertEvent(event, 'xstate.done.actor.*')
  return event.actorId
}

const names: Record<string, string[]> = {}

/** Cached, because finding a free slot would otherwise build and hash a string for each live sibling. */
const slotName = (prefix: string, index: number): string =>
  ((names[prefix] ??= [])[index] ??= `${prefix}-${index}`)

/** Child ids are reused, because a machine caches every `xstate.done.actor.<id>` it has seen. */
export function withFreeSlot(slots: readonly string[], prefix: string): string[] {
  const taken = new Set(slots)
  let index = 0
  while (taken.has(slotName(prefix, index))) index++
  return [...slots, slotName(prefix, index)]
}

export function withoutSlot(slots: readonly string[], freed: string): string[] {
  return slots.filter((slot) => slot !== freed)
}
