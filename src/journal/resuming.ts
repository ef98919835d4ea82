// What a Session that goes on after a restart needs from the history.
import type { HistoryRecord } from '../core/observe/record.ts'
import { decoded, whole } from './format.ts'
import { markLeftovers } from './leftovers.ts'
import { openForWriting } from './open.ts'
import { LOCK_WAIT_MS, readRows, readStored } from './read.ts'

// A random id has 16 hex digits, which may all be decimal ones.
const HIGHEST_COUNTS = `
  SELECT ${whole('kind')}, max(CAST(count AS INTEGER)) AS highest
  FROM (SELECT kind, substr(id, length(kind) + 2) AS count FROM jobs WHERE owner IN (SELECT value FROM json_each(?)))
  WHERE length(count) BETWEEN 1 AND 15 AND count NOT GLOB '*[^0-9]*'
  GROUP BY kind`

/** For each kind, the highest number in the id of a job of these owners. */
export const highestCounts = (file: string, owners: string[]): [kind: string, count: number][] =>
  readRows(file, (database) =>
    database
      .prepare(HIGHEST_COUNTS)
      .all(JSON.stringify(owners))
      .map(({ kind, highest }) => [decoded(kind) as string, highest as number]),
  )

/** Calls `tell` with those of an owner's interrupted jobs that it has not been told of, the oldest first. */
export function tellInterrupted(file: string, owner: string, tell: (jobs: HistoryRecord[]) => boolean): void {
  const untold = readStored({ file, owner, statuses: ['interrupted'] }).filter(({ wasTold }) => !wasTold)
  if (untold.length === 0 || !tell(markLeftovers(untold).toReversed())) return
  const database = openForWriting(file, { timeout: LOCK_WAIT_MS, thorough: false })
  try {
    database
      .prepare('UPDATE jobs SET unread = 0 WHERE seq IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify(untold.map(({ seq }) => seq)))
  } finally {
    database.close()
  }
}
