// Opens a job's output, from its registry while that holds the job, and else from its history.
import type { JobKey } from '../core/observe/record.ts'
import type { History } from '../journal/types.ts'
import type { Line } from '../logs/lines.ts'
import type { Log } from '../logs/log.ts'
import { lastLinesOf } from '../logs/read/read.ts'
import { openStored } from '../logs/read/stored.ts'
import { logBeingWritten } from '../logs/write/store.ts'
import { unlessUnreadable, type FoundJob } from './sources.ts'

/** Nothing if the job has no log on disk. Throws if the history cannot be read. */
export function openStoredLog(history: History, { id, runId: run }: JobKey): Promise<Log> | undefined {
  const stored = history.jobs({ id, run })[0]?.storedLog
  const open = stored && logBeingWritten(stored.folder)?.open()
  return open ? Promise.resolve(open) : stored && openStored(stored)
}

/**
 * Nothing where neither has any. For a job of this process, it has what was written by the time of the call.
 * Output before the offset `from` may be left out.
 */
export async function openLog(job: FoundJob, from = 0): Promise<Log | undefined> {
  const { record, registry, history } = job
  const held = job.log ? job.log.open(from) : await registry?.log?.(record.id, from)
  return held ?? (history && unlessUnreadable(() => openStoredLog(history, record)))
}

/** Stands for a log that is not there. */
export const NO_LOG: Log = {
  spans: [{ at: 0, line: 0, size: 0, lastLine: 0, isAfterLoss: true, bytes: Buffer.alloc(0) }],
  ...{ end: 0, totalLines: 0, streamChanges: [], isOpen: false, isOnDisk: false },
}

/** Up to ten that are not blank, and that end after the offset `from`. */
export const lastLinesOfJob = async (job: FoundJob, from = 0): Promise<Line[]> =>
  lastLinesOf((await openLog(job)) ?? NO_LOG, from)
