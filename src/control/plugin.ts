// The row `jobs-xstate-control`: the socket through which the command reaches this harness.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import type { RowConfig } from '../harness/row/config.ts'
import { localIn } from '../harness/row/links.ts'
import { monitorIn, rowPlugin } from '../harness/row/plugin.ts'
import { reportTrouble } from '../text/troubles.ts'
import { handlerFor } from './routes.ts'
import { ControlServer } from './server.ts'

const schema = z.strictObject({})

function start(ctx: Context, config: RowConfig<typeof schema>): void {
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
    warn: reportTrouble,
  })
  ctx.effect(() => () => server.close(), 'jobs control')
  // It has no settings, but a stray one must not take it down.
  config.follow(() => {})
}

export default rowPlugin({ name: 'jobs-xstate-control', schema }, start)
