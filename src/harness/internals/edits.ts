// How a running row learns that the profile was edited. Nothing here loads a harness package.
import type { Context } from '@deepseek-ai/cordis'
import { attempt } from './attempt.ts'
import { keepEditForRestart, rowOf, undoesBadSaves, type Row } from './loader.ts'

function listen<Args extends unknown[]>(
  ctx: Context,
  loss: string,
  event: string,
  listener: (...args: Args) => void,
): void {
  attempt(loss, () => {
    const events = ctx as unknown as { on(event: string, listener: (...args: Args) => void): () => unknown }
    const stop = events.on(event, (...args) => void attempt(loss, () => listener(...args)))
    // Cordis 4.0 would keep a listener to updates after its plugin has unloaded.
    ctx.effect(() => () => void stop(), `jobs ${event}`)
  })
}

/** Where a save may yet be undone, only the last call of this turn is passed on: a lower limit destroys data. */
function onceSaveStands<Args extends unknown[]>(
  ctx: Context,
  loss: string,
  listener: (...args: Args) => void,
): (...args: Args) => void {
  let pending: NodeJS.Immediate | undefined
  ctx.effect(() => () => clearImmediate(pending), 'jobs pending edit')
  return (...args) => {
    clearImmediate(pending)
    if (undoesBadSaves(ctx)) pending = setImmediate(() => attempt(loss, () => listener(...args)))
    else listener(...args)
  }
}

/** The listener gets the row's new config. It is not given `next`, which would reload the row. */
export function onConfigEdit(ctx: Context, listener: (config: unknown) => void): void {
  const loss = 'an edit to a row may not apply until a restart'
  const apply = onceSaveStands(ctx, loss, listener)
  // The row may have just been reloaded by an edit.
  attempt(loss, () => keepEditForRestart(ctx))
  listen(ctx, loss, 'internal/update', (config: unknown) => {
    apply(config)
    keepEditForRestart(ctx)
  })
}

/** Any row may have changed. The listener can be called several times for one save. */
export function onProfileEdit(ctx: Context, listener: () => void): void {
  const loss = 'an edit to the profile may not apply until a restart'
  const apply = onceSaveStands(ctx, loss, listener)
  // By then this row has had its own edit, if it has one.
  const soon = (): void => queueMicrotask(() => attempt(loss, apply))
  // A loader says nothing of a disabled row, but goes over each enabled one at every save.
  listen(ctx, loss, 'loader/partial-dispose', (row: Row) => void (row === rowOf(ctx) && soon()))
  for (const event of ['loader/config-update', 'app-boot/config-reload']) listen(ctx, loss, event, soon)
}
