// The actor events that the page forwards to the Stately Inspector. The charts hold no user's text.
import type { ServerResponse } from 'node:http'
import type { AnyActor, AnyStateMachine, InspectionEvent } from 'xstate'
import type { JobMonitor } from '../core/observe/types.ts'
import type { ActorEvent, ActorSnapshot } from './protocol.ts'
import { openStream } from './sse.ts'

/** These events make no sense with some missing, so a browser this far behind is dropped. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024

function plain(snapshot: unknown): ActorSnapshot {
  const { status, value, context } = snapshot as ActorSnapshot
  return { status, value, context }
}

function actorEventOf(inspected: InspectionEvent): ActorEvent | undefined {
  const ref = inspected.actorRef as AnyActor
  const actor = ref.sessionId
  switch (inspected.type) {
    case '@xstate.actor': {
      const definition = (ref.logic as AnyStateMachine).config as object
      return {
        type: 'actor',
        actor,
        parent: ref._parent?.sessionId,
        definition,
        snapshot: plain(ref.getSnapshot()),
      }
    }
    case '@xstate.event':
      return { type: 'event', actor, source: inspected.sourceRef?.sessionId, event: inspected.event }
    case '@xstate.snapshot':
      return { type: 'snapshot', actor, event: inspected.event, snapshot: plain(inspected.snapshot) }
  }
}

export function serveActors(monitor: JobMonitor, response: ServerResponse): void {
  const send = openStream(response)
  const subscription = monitor.inspect((inspected) => {
    const event = actorEventOf(inspected)
    if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy()
    else if (event) send(event)
  })
  response.on('close', () => subscription.unsubscribe())
}
