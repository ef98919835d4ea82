// Keeps each job of a wait up to date with the ports that it has opened.
import { ignore } from '../core/contract/foreign.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import type { AwaitedJob } from './awaited-job.ts'
import { OtherPorts } from './other-port.ts'
import { PortWatch } from './port.ts'

export function missingPorts(ports: number[], jobs: ({ ports?: number[] } | undefined)[]): number[] {
  return ports.filter((port) => !jobs.some((job) => job?.ports?.includes(port)))
}

interface PortWait {
  monitor: JobMonitor
  ports: number[]
  jobs(): AwaitedJob[]
  /** A job that has come to rest on another port counts too. */
  heedsOtherPorts: boolean
  signal: AbortSignal
  onChange(): void
}

/** Resolves after the first sample, and goes on until the signal aborts. */
export function followListeners(wait: PortWait): Promise<void> {
  const { monitor, ports: wanted, signal } = wait
  const live = (): AwaitedJob[] => wait.jobs().filter(({ isLive }) => isLive)
  const looked = Promise.withResolvers<void>()
  const others = new OtherPorts(monitor, signal)
  async function follow(): Promise<void> {
    for await (const { listeners, ports } of new PortWatch(wanted, monitor, live, signal)) {
      for (const job of live()) job.listener = listeners.get(job.id) ?? job.listener
      wait.onChange()
      looked.resolve()
      const missing = missingPorts(
        wanted,
        wait.jobs().map(({ listener }) => listener),
      )
      if (!wait.heedsOtherPorts || signal.aborted || missing.length === 0) continue
      for (const [job, elsewhere] of await others.find(live(), ports, wanted, missing))
        job.listener = {
          reason: 'other-port',
          ports: [...new Set([...(job.listener?.ports ?? []), ...elsewhere])],
        }
      wait.onChange()
    }
  }
  follow().catch(ignore)
  return looked.promise
}
