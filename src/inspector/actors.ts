// The actor events that the page forwards to the Stately Inspector. The charts hold no user's text.
import type { ServerResponse } from 'node:http'
import type { AnyActor, AnyStateMachine, InspectionEvent } from 'xstate'
import type { JobMonitor } from '../core/observe/types.ts'
import { openStream } from '../http/server.ts'
import type { ActorEvent } from './protocol.ts'

/** These events make no sense with some missing, so a browser this far behind is dropped. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024

/** As `@statelyai/inspect` writes one. */
const namingFunctions = (_key: string, value: unknown): unknown =>
  typeof value === 'function' ? { type: value.name } : value

function actorEventOf(inspected: InspectionEvent): ActorEvent | undefined {
  const ref = inspected.actorRef as AnyActor
  const about = { actor: ref.sessionId, root: inspected.rootId }
  switch (inspected.type) {
    case '@xstate.actor': {
      const definition = (ref.logic as AnyStateMachine).config as object
      const snapshot = ref.getSnapshot() as object
      return { type: 'actor', ...about, id: ref.id, parent: ref._parent?.sessionId, definition, snapshot }
    }
    case '@xstate.event':
      return { type: 'event', ...about, source: inspected.sourceRef?.sessionId, event: inspected.event }
    case '@xstate.snapshot':
      return { type: 'snapshot', ...about, event: inspected.event, snapshot: inspected.snapshot }
  }
}

export function serveActors(monitor: JobMonitor, response: ServerResponse): void {
  const send = openStream(response, namingFunctions)
  const subscription = monitor.inspect((inspected) => {
    const event = actorEventOf(inspected)
    if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy()
    else if (event) send(event)
  })
  response.on('close', () => subscription.unsubscribe())
}
