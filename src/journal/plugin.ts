// The row `jobs-xstate-journal`. Other plugins find it as the service `jobJournal`.
import type { Context } from '@deepseek-ai/cordis'
import { toggle } from '../config/values.ts'
import type { RowConfig } from '../harness/row/config.ts'
import { sessionsIn } from '../harness/row/links.ts'
import { monitorIn, rowPlugin } from '../harness/row/plugin.ts'
import { tellUser } from '../text/terminal.ts'
import { openJournal, optionsSchema } from './attach.ts'
import { journalInternalsOf } from './types.ts'

const schema = optionsSchema.extend({ keepOutput: toggle.default(true) })

function start(ctx: Context, config: RowConfig<typeof schema>): void {
  const monitor = monitorIn(ctx)
  const { value, faults } = config.current
  // A default could delete records that the user meant to keep, or write output that was meant to stay off the disk.
  if (monitor === undefined || faults.length > 0) return
  const sessions = sessionsIn(ctx)
  const { journal, configure } = openJournal(monitor, value, {
    onWarning: tellUser,
    describeOwner: sessions.describe,
  })
  ctx.effect(() => () => journal.close(), 'jobs journal')
  const internals = journalInternalsOf(journal)!
  ctx.effect(() => sessions.onTitle((owner, title) => internals.retitle(owner, title)), 'jobs titles')
  ctx.provide('jobJournal', journal)
  config.follow(configure)
}

export default rowPlugin(
  {
    name: 'jobs-xstate-journal',
    schema,
    costOfFault: 'Until then no history or log is kept, and none is deleted.',
  },
  start,
)
