import { createBrowserInspector } from '@statelyai/inspect'
import type { AnyActorRef, InspectionEvent } from 'xstate'
import type { ActorEvent } from '../protocol.ts'
import { urlOf } from './api.ts'

/** With the parts of an actor that the library reads, so that it is the library that says what is sent. */
function inspectionEventOf({ type, actor, root, ...rest }: ActorEvent): InspectionEvent {
  const { id, parent, source, definition, snapshot, event } = rest as Record<string, unknown>
  const actorRef = {
    id,
    sessionId: actor,
    logic: { config: definition },
    _parent: { sessionId: parent },
    getSnapshot: () => snapshot,
  } as unknown as AnyActorRef
  const sourceRef = { sessionId: source }
  return { type: `@xstate.${type}`, rootId: root, actorRef, sourceRef, snapshot, event } as InspectionEvent
}

/** Opens the Stately Inspector and sends it the registry's actor events. Returns the function that ends it. */
export function forwardTo(url: string, onEnd: () => void): () => void {
  // Safari has none, and the library would wait for a frame, which a tab behind another never gets.
  globalThis.requestIdleCallback ??= (callback) => setTimeout(callback)
  // What comes before its page has loaded is held back, and that includes every actor already there.
  const inspector = createBrowserInspector({ url, maxDeferredEvents: 20_000 })
  const source = new EventSource(urlOf('/actors'))
  // This holds one of the browser's six connections, so the tab that began last is the only one to forward.
  const otherTabs = new BroadcastChannel('forwarding')
  function end(): void {
    source.close()
    otherTabs.close()
    inspector.stop()
    onEnd()
  }
  otherTabs.postMessage('begun')
  source.onerror = otherTabs.onmessage = end
  source.onmessage = ({ data }) =>
    inspector.inspect.next!(inspectionEventOf(JSON.parse(data as string) as ActorEvent))
  return end
}
