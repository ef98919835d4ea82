import type { HistoryRecord } from '../core/observe/record.ts'
import { endLeftovers, findLeftoversNow } from '../processes/leftovers.ts'
import type { ProcessId } from '../processes/types.ts'
import { leftoverList } from './describe.ts'
import type { KnownJob } from './types.ts'

/** What was left running is not stored, since it changes with no harness there to see it. */
export function markLeftovers(jobs: KnownJob[]): HistoryRecord[] {
  const over = jobs.filter(({ record, births }) => record.status !== 'running' && births.length > 0)
  findLeftoversNow(over.map(({ births }) => births)).forEach((leftovers, index) => {
    if (leftovers.length > 0) Object.assign(over[index]!.record, { leftRunning: true, leftovers })
  })
  return jobs.map(({ record }) => record)
}

/** Ends what a job left running, and says so. Gives nothing if there was nothing, and throws if some lives on. */
export async function stopLeftoversOf(id: string, births: ProcessId[]): Promise<string | undefined> {
  const { ended, remaining } = await endLeftovers(births)
  if (remaining.length > 0)
    throw new Error(
      `could not end ${leftoverList(remaining)}, which ${id} left running; it may be another user's, or stuck`,
    )
  return ended.length > 0 ? `Ended what ${id} left running: ${leftoverList(ended)}.` : undefined
}

export const NOTHING_LEFT =
  process.platform === 'win32'
    ? 'What a job leaves running cannot be seen on Windows.'
    : 'No process of it was found.'
