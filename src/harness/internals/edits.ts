// How a running row learns that the profile was edited. Nothing here loads a harness package.
import type { Context } from '@deepseek-ai/cordis'
import { ConfigError } from '../../config/faults.ts'
import { attempt } from './attempt.ts'
import { evaluated, expressionIn, keepEditForRestart, rowOf, undoesBadSaves, type Row } from './loader.ts'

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

/** The listener gets the row's new config, validated. It is not given `next`, which would reload the row. */
export function onConfigEdit<Config>(ctx: Context, listener: (config: Config) => void): void {
  const loss = 'an edit to a row may not apply until a restart'
  const apply = onceSaveStands(ctx, loss, listener)
  listen(ctx, loss, 'internal/update', (config: Config) => {
    apply(config)
    keepEditForRestart(ctx)
  })
}

/** A loader says nothing of a disabled row, but goes over each enabled one at every save. */
function onVisit(ctx: Context, loss: string, listener: (row: Row, other: Row['options']) => void): void {
  listen(ctx, loss, 'loader/partial-dispose', (row: Row, other: Row['options']) => {
    if (row === rowOf(ctx)) listener(row, other)
  })
}

/** Any row may have changed. The listener can be called several times for one save. */
export function onProfileEdit(ctx: Context, listener: () => void): void {
  const loss = 'an edit to the stock row may not apply until a restart'
  const apply = onceSaveStands(ctx, loss, listener)
  // By then this row has had its own edit, if it has one.
  const soon = (): void => queueMicrotask(() => attempt(loss, apply))
  onVisit(ctx, loss, soon)
  for (const event of ['loader/config-update', 'app-boot/config-reload']) listen(ctx, loss, event, soon)
}

function expressionFaults(row: Row, value: unknown, path: string[] = []): string[] {
  if (expressionIn(value) === undefined) {
    const fields = value instanceof Object ? Object.entries(value) : []
    return fields.flatMap(([field, inner]) => expressionFaults(row, inner, [...path, field]))
  }
  try {
    evaluated(row, path.join('.') || 'config', value)
    return []
  } catch (error) {
    if (error instanceof ConfigError) return error.faults
    throw error
  }
}

/** A loader drops an edit whose `!!js` throws before the row's schema sees it, and prints nothing. */
export function onExpressionFaults(ctx: Context, listener: (faults: string[]) => void): void {
  let known: string[] = []
  onVisit(ctx, 'a !!js that throws is not reported', (row, other) => {
    // The oldest loader has undone the edit by now, and gives it as the other options.
    const faults = [...new Set([row.options, other].flatMap(({ config }) => expressionFaults(row, config)))]
    const fresh = faults.filter((fault) => !known.includes(fault))
    known = faults
    if (fresh.length > 0) listener(fresh)
  })
}
