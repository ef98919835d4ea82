// XState's inspection, made safe to hand out. Its own observers run inside a transition, where a throw
// kills the actor; these run in a microtask after it.
import {
  toObserver,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type InspectionEvent,
  type Subscription,
} from 'xstate'
import { contain } from '../contract/foreign.ts'
import type { InspectionObserver } from './types.ts'

/** XState tells a late observer nothing of the actors that already exist. */
function* introductions(actorRef: AnyActorRef, rootId: string): Generator<InspectionEvent> {
  const snapshot = actorRef.getSnapshot() as AnyMachineSnapshot
  yield { type: '@xstate.actor', actorRef, rootId }
  yield { type: '@xstate.snapshot', actorRef, rootId, snapshot, event: { type: 'xstate.init' } }
  for (const child of Object.values(snapshot.children as Record<string, AnyActorRef>))
    yield* introductions(child, rootId)
}

export function inspectTree(
  root: AnyActorRef,
  given: InspectionObserver,
  warn: (message: string) => void,
): Subscription {
  const observer = toObserver(given)
  const queue: InspectionEvent[] = []
  let [attached, warned] = [true, false]

  function report(how: string, error: string): void {
    if (!warned) warn(`inspection observer ${how}; its later failures are not reported: ${error}`)
    warned = true
  }

  function deliver(): void {
    for (const event of queue.splice(0)) if (attached) contain(() => observer.next?.(event), report)
  }

  function enqueue(event: InspectionEvent): void {
    if (queue.push(event) === 1) queueMicrotask(deliver)
  }

  for (const event of introductions(root, root.sessionId)) enqueue(event)
  const subscription = root.system.inspect(enqueue)
  return {
    unsubscribe() {
      attached = false
      subscription.unsubscribe()
    },
  }
}
