// The actor events that the page forwards to the Stately Inspector. The charts hold no user's text.
import type { ServerResponse } from 'node:http'
import type { AnyActor, AnyStateMachine, InspectionEvent } from 'xstate'
import type { JobMonitor } from '../core/observe/types.ts'

/** These events make no sense with some missing, so a browser this far behind is dropped. */
const MOST_BUFFERED_BYTES = 16 * 1024 * 1024

/** As `@statelyai/inspect` writes one. */
const namingFunctions = (_key: string, value: unknown): unknown =>
  typeof value === 'function' ? { type: value.name } : value

/** With its actors cut down to what that library reads of them. A new actor's snapshot is put beside it. */
function asData(inspected: InspectionEvent): object | undefined {
  const actor = inspected.actorRef as AnyActor
  const { id, sessionId } = actor
  if (inspected.type === '@xstate.snapshot') return { ...inspected, actorRef: { sessionId } }
  if (inspected.type === '@xstate.event')
    return { ...inspected, actorRef: { sessionId }, sourceRef: { sessionId: inspected.sourceRef?.sessionId } }
  if (inspected.type !== '@xstate.actor') return undefined
  const logic = { config: (actor.logic as AnyStateMachine).config as object }
  const _parent = { sessionId: actor._parent?.sessionId }
  return {
    ...inspected,
    actorRef: { id, sessionId, logic, _parent },
    snapshot: actor.getSnapshot() as object,
  }
}

export function serveActors(monitor: JobMonitor, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  const subscription = monitor.inspect((inspected) => {
    const event = asData(inspected)
    if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy()
    else if (event) response.write(`data: ${JSON.stringify(event, namingFunctions)}\n\n`)
  })
  response.on('close', () => subscription.unsubscribe())
}
