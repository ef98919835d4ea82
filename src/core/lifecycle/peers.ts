// Which jobs a job waits on: for an answer on a connection, or for a file lock.
import type { Peer, ProcessSample } from '../../processes/types.ts'
import type { Job, SampledActivity } from '../job.ts'
import type { JobStore } from '../store.ts'

export const offersOf = (processes: ProcessSample[]): Set<Peer> =>
  new Set(
    processes.flatMap(({ pid, ports, hasUnixClient }): Peer[] => [
      `pid ${pid}`,
      ...ports.map((port): Peer => `port ${port}`),
      ...(hasUnixClient ? (['unix socket'] as const) : []),
    ]),
  )

/**
 * Directly or through others, as a client waits on a server and that on its database. Linux does not show a Unix
 * socket's peer, so such a client is taken to wait on every job that has a client on a Unix socket.
 */
export function activitiesAwaitedBy(job: Job, store: JobStore): SampledActivity[] {
  const found = new Set([job.processes!.activity!])
  for (const { awaits } of found)
    for (const { processes } of awaits.length > 0 ? store.all() : [])
      if (processes?.activity && awaits.some((peer) => processes.offers.has(peer)))
        found.add(processes.activity)
  return [...found].slice(1)
}
