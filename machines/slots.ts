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

/** Child ids are reused, because a machine caches every `xstate.done.actor.<id>` it has seen. */
export function withFreeSlot(slots: readonly string[], prefix: string): string[] {
  const taken = new Set(slots)
  let index = 0
  while (taken.has(`${prefix}-${index}`)) index++
  return [...slots, `${prefix}-${index}`]
}

export function withoutSlot(slots: readonly string[], freed: string): string[] {
  return slots.filter((slot) => slot !== freed)
}
