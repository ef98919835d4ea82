import { survivorFinder, withPorts } from '../processes/survivors.ts'
import type { Birth } from '../processes/types.ts'
import type { HistoryRecord } from './types.ts'

/** What was left running is not stored, since it changes with no harness there to see it. */
export function markLeftovers(jobs: { record: HistoryRecord; births: Birth[] }[]): HistoryRecord[] {
  const over = jobs.filter(({ record, births }) => record.status !== 'running' && births.length > 0)
  if (over.length > 0) {
    const survivorsOf = survivorFinder()
    withPorts(over.map(({ births }) => survivorsOf(births))).forEach((leftovers, index) => {
      if (leftovers.length > 0) Object.assign(over[index]!.record, { leftRunning: true, leftovers })
    })
  }
  return jobs.map(({ record }) => record)
}
