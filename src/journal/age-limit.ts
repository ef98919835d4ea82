// Records age by the wall clock, but only as far as the system's uptime bears it out.
import { uptime } from 'node:os'
import type { DatabaseSync } from 'node:sqlite'

interface Reading {
  wall: number
  uptime: number | null
  /** How much of the wall clock's advance is taken for a step, and when that was last added to. */
  doubt: number
  doubted_at: number
}

/** A file that has never been swept was last known to be right at its newest record. */
const LAST_READING = `
  SELECT wall, uptime, doubt, doubted_at FROM clock UNION ALL
  SELECT max(coalesce(finished_at, started_at)), NULL, 0, 0 FROM jobs
  WHERE NOT EXISTS (SELECT * FROM clock) AND run_id != ? HAVING count(*) > 0`

function readingAfter(last: Reading | undefined, maxAgeMs: number): Reading {
  const now = { wall: Date.now(), uptime: Math.round(uptime() * 1000), doubt: 0, doubted_at: 0 }
  if (last === undefined) return now
  // At least this much has passed, whether or not the system has restarted.
  const passedMs = last.uptime === null ? 0 : now.uptime - (now.uptime >= last.uptime ? last.uptime : 0)
  const unexplainedMs = now.wall - last.wall - passedMs
  // The machine may have been off. That is believed, but never for so long that it empties the history.
  const steppedMs = Math.round(unexplainedMs - maxAgeMs / 2)
  if (steppedMs > 0) return { ...now, doubt: last.doubt + steppedMs, doubted_at: now.wall }
  // By then all that was recorded before the step is too old in any case.
  if (now.wall - last.doubted_at >= maxAgeMs) return now
  const backMs = Math.min(unexplainedMs, 0)
  return { ...now, doubt: Math.max(0, last.doubt + backMs), doubted_at: last.doubted_at + backMs }
}

/** The wall-clock time before which a record is too old. It writes, so it needs a transaction. */
export function cutoffFor(database: DatabaseSync, runId: string, maxAgeMs: number): number {
  const last = database.prepare(LAST_READING).get(runId) as Reading | undefined
  const now = readingAfter(last, maxAgeMs)
  database.prepare('REPLACE INTO clock VALUES (1, :wall, :uptime, :doubt, :doubted_at)').run({ ...now })
  return now.wall - now.doubt - maxAgeMs
}
