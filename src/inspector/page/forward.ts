import { createBrowserInspector } from '@statelyai/inspect'
import type { InspectedSnapshotEvent } from 'xstate'
import { urlOf } from './api.ts'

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
  source.onmessage = ({ data }) => {
    // It is handed what looks like an actor, so that it is the library that says what is sent.
    const event = JSON.parse(data as string) as InspectedSnapshotEvent
    event.actorRef.getSnapshot = () => event.snapshot
    inspector.inspect.next!(event)
  }
  return end
}
