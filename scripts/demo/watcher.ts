// A plugin that the demo loads into the harness, to report each job's transitions on stderr.
import type { JobMonitor } from '../../src/core.ts'

export const inject = ['jobs']

export function apply(ctx: { jobs: { monitor: JobMonitor } }): void {
  const reported = new Map<string, number>()
  ctx.jobs.monitor.subscribe((change) => {
    if (change.type === 'warning') return
    const { id, steps } = change.job
    for (const { from, to, event } of steps.slice(reported.get(id)))
      console.error(`transition ${id} ${from} ${to} ${event}`)
    reported.set(id, steps.length)
  })
}
