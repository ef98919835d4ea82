import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import { limit } from '../config/values.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { tellUser } from '../text/terminal.ts'
import { absolutePath, defaultFile } from './home.ts'
import { readHistory } from './read.ts'
import { Recorder } from './recorder.ts'
import type { Journal } from './types.ts'

export const optionsSchema = z.strictObject({
  file: z.string().min(1).optional(),
  maxAgeDays: limit.default(30),
  maxRows: limit.default(10_000),
})

export type JournalOptions = z.input<typeof optionsSchema> & {
  /** Hears, once, that the file cannot be written. The default prints it on stderr. */
  onWarning?: (message: string) => unknown
}

/** Records a registry's jobs, those it already has included. Only a bad option makes it throw. */
export function attachJournal(jobs: { monitor: JobMonitor }, options: JournalOptions = {}): Journal {
  const { onWarning = tellUser, ...given } = options
  const settings = parseOptions(optionsSchema, given, 'journal options')
  const file = absolutePath(settings.file ?? defaultFile())
  const recorder = new Recorder(jobs.monitor, { ...settings, file, onWarning })
  return { file, history: (filter) => readHistory({ ...filter, file }), close: () => recorder.close() }
}
