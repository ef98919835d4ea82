// The row `jobs-xstate-control`: the socket through which the command reaches this harness.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { monitorIn, rowConfig } from '../harness/row/config.ts'
import { followEdits } from '../harness/row/edits.ts'
import { localIn } from '../harness/row/links.ts'
import { tellUser } from '../text/terminal.ts'
import { handlerFor } from './routes.ts'
import { ControlServer } from './server.ts'

const name = 'jobs-xstate-control'
const Config = rowConfig(name, z.strictObject({}))

function apply(ctx: Context): void {
  const monitor = monitorIn(ctx)
  if (monitor === undefined) return
  function openInspector(): Promise<string> {
    const inspector = ctx.get('jobInspector') as { open(): Promise<string> } | undefined
    if (inspector === undefined) throw new Error('its row jobs-xstate-inspector is disabled')
    return inspector.open()
  }
  const server = new ControlServer({
    runId: monitor.runId,
    handlerFor: (token) => handlerFor(localIn(ctx, monitor), openInspector, token),
    warn: tellUser,
  })
  ctx.effect(() => () => server.close(), 'jobs control')
  // It has no settings, but a stray one must not take it down.
  followEdits(ctx, name, () => {})
}

export default { name, inject: ['jobs'], Config, apply }
