import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import { defaultFile, filePath } from '../config/paths.ts'
import { BYTES, COUNT, DAYS, limitOf, toggle } from '../config/values.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { folderOf } from '../logs/layout.ts'
import { LogReader, type Gap } from '../logs/reader.ts'
import { tellUser } from '../text/terminal.ts'
import { isBusy } from './format.ts'
import { openForWriting } from './open.ts'
import { hasLog, readHistory, readStored } from './read.ts'
import { Recorder, type RecorderOptions } from './recorder.ts'
import type { Journal } from './types.ts'

const MIB = 1024 * 1024

export const optionsSchema = z.strictObject({
  file: filePath.optional(),
  maxAgeDays: limitOf(DAYS, 30),
  maxRows: limitOf(COUNT, 10_000),
  keepOutput: toggle.default(false),
  maxLogBytes: limitOf(BYTES, 8 * MIB),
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
): { journal: Journal; configure: (settings: JournalSettings) => void; retitle: Recorder['retitle'] } {
  let file = settings.file ?? defaultFile()
  let recorder = new Recorder(monitor, file, settings, options)

  function readLog(id: string, runId: string): AsyncIterable<string | Gap> | undefined {
    const reader = new LogReader(folderOf(file, { id, runId }))
    const isHere = runId === monitor.runId
    const end = isHere ? recorder.endOfLog(id) : undefined
    if (end !== undefined) return reader.readUpTo(end)
    // Its log was never begun, or was cut short.
    const held = isHere ? monitor.job(id) : undefined
    if (held && held.finishedAt === undefined) return undefined
    const [stored] = readStored({ file, id, run: runId })
    return stored && hasLog(stored) ? reader.read(stored.logEnd) : undefined
  }

  return {
    journal: {
      get file() {
        return file
      },
      history: (filter) => readHistory({ ...filter, file }),
      readLog: ({ id, runId }) => readLog(id, runId),
      close: () => recorder.close(),
    },
    retitle: (owner, title) => recorder.retitle(owner, title),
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
