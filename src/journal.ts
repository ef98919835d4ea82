// The entry point `/journal`: `attachJournal`, and the row `jobs-xstate-journal`, whose service is `jobJournal`.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { openStoredLog } from './catalog/log.ts'
import { parseOptions } from './config/faults.ts'
import { defaultFile, filePath } from './config/paths.ts'
import { BYTES, COUNT, DAYS, limitOf, toggle } from './config/values.ts'
import { ignore } from './core/contract/foreign.ts'
import { INTERNALS, internalsOf, type JobMonitor } from './core/observe/types.ts'
import type { RowConfig } from './harness/row/config.ts'
import { sessionsIn } from './harness/row/links.ts'
import { monitorIn, rowPlugin } from './harness/row/plugin.ts'
import { isBusy } from './journal/format.ts'
import { openForWriting } from './journal/open.ts'
import { highestCounts, historyIn, readHistory } from './journal/read.ts'
import { Recorder, type RecorderOptions } from './journal/recorder.ts'
import {
  journalInternalsOf,
  type HistoryQuery,
  type Journal,
  type JournalInternals,
} from './journal/types.ts'
import { piecesOf } from './logs/read/text.ts'
import { tellUser } from './text/terminal.ts'
import { reportTrouble, withdrawTrouble } from './text/troubles.ts'

export type { HistoryRecord } from './core/observe/record.ts'
export type { HistoryFilter, Journal } from './journal/types.ts'
export { readHistory }

const MIB = 1024 * 1024

const optionsSchema = z.strictObject({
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
function openJournal(
  monitor: JobMonitor,
  settings: JournalSettings,
  options: RecorderOptions,
): { journal: Journal; configure: (settings: JournalSettings) => void } {
  let file = settings.file ?? defaultFile()
  let recorder = new Recorder(monitor, file, settings, options)
  const masking = (): HistoryQuery => ({ leavesOldUnmasked: !internalsOf(monitor).masksSecrets() })
  const internals: JournalInternals = {
    jobs: (query) => historyIn(file).jobs({ ...query, ...masking() }),
    highestCounts: (owners) => highestCounts(file, owners),
    markRead: (jobs) => recorder.markRead(jobs),
    changeAgentState: (...change) => recorder.changeAgentState(...change),
    retitle: ({ owner, title }) => recorder.retitle(owner, title),
  }

  const journal: Journal = {
    get file() {
      return file
    },
    history: (filter) => readHistory({ ...filter, ...masking(), file }),
    readLog(job) {
      const log = openStoredLog(internals, job)
      // A caller need not read it, and then nobody would await this.
      log?.catch(ignore)
      return (
        log && {
          [Symbol.asyncIterator]: async function* () {
            yield* piecesOf(await log)
          },
        }
      )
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

const rowSchema = optionsSchema.extend({ keepOutput: toggle.default(true) })

function startRow(ctx: Context, config: RowConfig<typeof rowSchema>): void {
  const monitor = monitorIn(ctx)
  const { value, faults } = config.current
  // A default could delete records that the user meant to keep, or write output that was meant to stay off the disk.
  if (monitor === undefined || faults.length > 0) return
  const sessions = sessionsIn(ctx)
  const { journal, configure } = openJournal(monitor, value, {
    onWarning: reportTrouble,
    onRecovery: withdrawTrouble,
    describeOwner: sessions.describe,
  })
  ctx.effect(() => () => journal.close(), 'jobs journal')
  const internals = journalInternalsOf(journal)!
  ctx.effect(() => sessions.titles.subscribe(internals.retitle), 'jobs titles')
  ctx.provide('jobJournal', journal)
  config.follow(configure)
}

export default rowPlugin(
  {
    name: 'jobs-xstate-journal',
    schema: rowSchema,
    costOfFault: 'Until then no history or log is kept, and none is deleted.',
  },
  startRow,
)
