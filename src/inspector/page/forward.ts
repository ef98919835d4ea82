import { createBrowserInspector } from '@statelyai/inspect'
import type { AnyActorRef } from 'xstate'
import type { ActorEvent } from '../protocol.ts'
import { urlOf } from './api.ts'

/** Opens the Stately Inspector and sends it the registry's actor events. Returns the function that ends it. */
export function forwardTo(url: string, onEnd: () => void): () => void {
  // What comes before its page has loaded is held back, and that includes every actor already there.
  const inspector = createBrowserInspector({ url, maxDeferredEvents: 20_000 })
  const source = new EventSource(urlOf('/actors'))
  function end(): void {
    source.close()
    inspector.stop()
    onEnd()
  }
  source.onerror = end
  source.onmessage = ({ data }) => {
    const sent = JSON.parse(data as string) as ActorEvent
    if (sent.type === 'event') return inspector.event(sent.actor, sent.event, { source: sent.source })
    if (sent.type === 'snapshot') return inspector.snapshot(sent.actor, sent.snapshot, { event: sent.event })
    // The parts of an actor that the package reads.
    const actor = {
      sessionId: sent.actor,
      logic: { config: sent.definition },
      _parent: sent.parent && { sessionId: sent.parent },
    }
    inspector.actor(actor as unknown as AnyActorRef, sent.snapshot)
  }
  return end
}
