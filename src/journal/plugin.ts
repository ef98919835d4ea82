// The row `jobs-xstate-journal`. Other plugins find it as the service `jobJournal`.
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import { toggle } from '../config/values.ts'
import { monitorIn, rowConfig } from '../harness/row/config.ts'
import { followEdits } from '../harness/row/edits.ts'
import { sessionsIn } from '../harness/row/links.ts'
import { tellUser } from '../text/terminal.ts'
import { openJournal, optionsSchema } from './attach.ts'
import { journalInternalsOf } from './types.ts'

const name = 'jobs-xstate-journal'
const Config = rowConfig(name, optionsSchema.extend({ keepOutput: toggle.default(true) }))

function apply(ctx: Context, config: z.output<typeof Config>): void {
  const monitor = monitorIn(ctx)
  if (monitor === undefined) return
  const sessions = sessionsIn(ctx)
  const { journal, configure } = openJournal(monitor, config, {
    onWarning: tellUser,
    describeOwner: sessions.describe,
  })
  ctx.effect(() => () => journal.close(), 'jobs journal')
  const internals = journalInternalsOf(journal)!
  ctx.effect(() => sessions.onTitle((owner, title) => internals.retitle(owner, title)), 'jobs titles')
  ctx.provide('jobJournal', journal)
  followEdits(ctx, name, configure)
}

export default { name, inject: ['jobs'], Config, apply }
