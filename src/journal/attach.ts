import { z } from 'zod'
import { openLog } from '../catalog/log.ts'
import { parseOptions } from '../config/faults.ts'
import { defaultFile, filePath } from '../config/paths.ts'
import { BYTES, COUNT, DAYS, limitOf, toggle } from '../config/values.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { INTERNALS, type JobMonitor } from '../core/observe/types.ts'
import { tellUser } from '../text/terminal.ts'
import { isBusy } from './format.ts'
import { openForWriting } from './open.ts'
import { flushWriters, highestCounts, historyIn, readHistory } from './read.ts'
import { Recorder, type RecorderOptions } from './recorder.ts'
import type { Journal, JournalInternals } from './types.ts'

const MIB = 1024 * 1024

export const optionsSchema = z.strictObject({
  file: filePath.optional(),
  maxAgeDays: limitOf(DAYS, 30),
  maxRows: limitOf(COUNT, 10_000),
  keepOutput: toggle.default(false),
  // As much as the harness's shell keeps in its spill file.
  maxLogBytes: limitOf(BYTES, 64 * MIB),
  maxTotalLogBytes: limitOf(BYTES, 512 * MIB),
})

export type JournalOptions = z.input<typeof optionsSchema> & {
  /** Hears that the file or the logs cannot be written. The default prints it on stderr. */
  onWarning?: (message: string) => unknown
}

type JournalSettings = z.output<typeof optionsSchema>

/** A file that another process has locked will do. */
function requireUsable(file: string): void {
  try {
    openForWriting(file, { timeout: 0, thorough: true }).close()
  } catch (cause) {
    if (isBusy(cause)) return
    throw new Error(`file: cannot record job history in ${file}: ${(cause as Error).message}`, { cause })
  }
}

/** `configure` throws, having changed nothing, if a new file cannot be used. */
export function openJournal(
  monitor: JobMonitor,
  settings: JournalSettings,
  options: RecorderOptions,
): { journal: Journal; configure: (settings: JournalSettings) => void } {
  let file = settings.file ?? defaultFile()
  let recorder = new Recorder(monitor, file, settings, options)
  const internals: JournalInternals = {
    jobs: (query) => historyIn(file).jobs(query),
    logOf: (job) => historyIn(file).logOf(job),
    highestCounts: (owners) => highestCounts(file, owners),
    markRead: (jobs) => recorder.markRead(jobs),
    changeAgentState: (...change) => recorder.changeAgentState(...change),
    retitle: (owner, title) => recorder.retitle(owner, title),
    flush: flushWriters,
  }

  const journal: Journal = {
    get file() {
      return file
    },
    history: (filter) => readHistory({ ...filter, file }),
    readLog(job) {
      if (internals.logOf(job) === undefined) return undefined
      const log = openLog(
        { record: job as HistoryRecord, processes: [], history: internals },
        { keepsLossLines: true },
      )
      return (async function* () {
        yield* (await log).pieces as AsyncIterable<string | { bytes: number }>
      })()
    },
    close: () => recorder.close(),
  }
  return {
    journal: Object.assign(journal, { [INTERNALS]: internals }),
    configure({ file: wanted = defaultFile(), ...limits }) {
      if (wanted === file) return recorder.configure(limits)
      requireUsable(wanted)
      // The old file still gets the end of each job that it has.
      recorder.close({ hasGrace: false })
      file = wanted
      recorder = new Recorder(monitor, file, limits, options)
    },
  }
}

/** Records a registry's jobs, those it already has included. Only a bad option makes it throw. */
export function attachJournal(jobs: { monitor: JobMonitor }, options: JournalOptions = {}): Journal {
  const { onWarning = tellUser, ...given } = options
  return openJournal(jobs.monitor, parseOptions(optionsSchema, given, 'journal options'), { onWarning })
    .journal
}
