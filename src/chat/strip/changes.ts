// Tells the strip when to ask the harness again. The signs are those that the harness already pushes to its own job
// list, so a chat without jobs is never polled.
import { useEffect, useState } from 'react'
import type { SessionList, StockJobs, ViewProps } from '../host.ts'

/** The Session, and its subagents that are at work, at any depth. */
function familyOf({ byId }: SessionList, session: string): string[] {
  const isBelow = (id: string | undefined): boolean =>
    id === session || (byId[id ?? '']?.origin === 'subagent' && isBelow(byId[id!]!.parentId))
  const subagents = Object.values(byId).filter((one) => one?.running && one.id !== session && isBelow(one.id))
  return [session, ...subagents.map((one) => one!.id)]
}

const statusesIn = (jobs: StockJobs, sessions: string[]): string =>
  sessions.flatMap((session) => jobs[session]?.map(({ id, status }) => `${id} ${status}`) ?? []).join()

/** Returns a text that changes when one of the chat's jobs starts or ends, and when the connection or the user returns. */
export function useChanges({ client, sessionId, useSessions }: ViewProps): string {
  const store = client.get('jobs')
  const family = useSessions((sessions) => JSON.stringify(familyOf(sessions, sessionId)))
  const listed = useSessions(({ jobsBySession, byId }) => {
    if (jobsBySession) return statusesIn(jobsBySession, JSON.parse(family) as string[])
    // On a harness with neither source, the start and end of each turn stand in.
    return store ? '' : String(byId[sessionId]?.running)
  })
  const [watched, setWatched] = useState('')
  useEffect(() => {
    if (store === undefined) return
    const sessions = JSON.parse(family) as string[]
    const read = (): void => setWatched(statusesIn(store.state.getSnapshot().rows, sessions))
    const disposers = [store.state.subscribe(read), ...sessions.map((session) => store.watchRows(session))]
    read()
    return () => disposers.forEach((dispose) => dispose())
  }, [store === undefined, family])
  const [returns, setReturns] = useState(0)
  useEffect(() => {
    const noteReturn = (): void => setReturns((count) => count + 1)
    const stopListening = client.on('connection/reset', noteReturn)
    // The user may have been editing the config, and a mistake there starts no job.
    addEventListener('focus', noteReturn)
    return () => (stopListening(), removeEventListener('focus', noteReturn))
  }, [client])
  return [listed, watched, returns].join('\n')
}
