// The loader's rows, and the fibers that run them.
import type { Context } from '@deepseek-ai/cordis'
import { ignore } from '../../core/contract/foreign.ts'
import { describe, json } from '../../text/quote.ts'
import { attempt, warnOf } from './attempt.ts'

export const STOCK_ROW = 'jobs'

/** Of Cordis's `FiberState`, which does not exist at run time. */
const FAILED = 3

interface Fiber {
  /** Null once it is disposed. */
  uid: number | null
  state: number
  /** Set while it loads or unloads. */
  inertia?: Promise<void>
  entry?: Row
  /** On Cordis 4.0, what it would load with next. */
  _config?: unknown
  await(): Promise<unknown>
  update(config: unknown, noSave: boolean): unknown
}

export interface Row {
  options: { id: string; name: string; config?: unknown }
  disabled: boolean
  fiber?: Fiber
  evaluate(this: { ctx: Context }, expression: string): unknown
}

export const hasLoader = (ctx: Context): boolean => ctx.get('loader') !== undefined

export const isDisposed = (ctx: Context): boolean => ctx.fiber.uid === null

/** The whole harness is unloading, and not only this row. */
export const isShuttingDown = (ctx: Context): boolean =>
  attempt(
    'an agent may not hear that its waits have ended',
    () => (ctx.root.fiber as unknown as Fiber).inertia,
  ) !== undefined

export const rowOf = (ctx: Context): Row | undefined => (ctx.fiber as unknown as Fiber).entry

/** Cordis 4.0.2 keeps an edit on the row's handle alone, so a later restart would go back to the first config. */
export function keepEditForRestart(ctx: Context): void {
  const fiber = ctx.fiber as unknown as Fiber
  const handle = fiber.entry?.fiber
  if (handle && Object.hasOwn(handle, '_config')) fiber._config = handle._config
}

/** The loader of Cordis 4.0.2 applies a save, and undoes all of it if any row refuses its part. */
export function undoesBadSaves(ctx: Context): boolean {
  const fiber = ctx.fiber as unknown as Fiber
  return '_config' in fiber && (fiber.entry?.fiber ?? fiber) !== fiber
}

function rowsIn(ctx: Context): Row[] {
  const loader = ctx.get('loader') as { entries(): Iterable<Row> } | undefined
  return [...(loader?.entries() ?? [])]
}

export const stockRowConfig = (ctx: Context): unknown =>
  attempt(
    `limits on the stock "${STOCK_ROW}" row do not apply`,
    () => rowsIn(ctx).find(({ options }) => options.id === STOCK_ROW)?.options.config,
  )

interface Provider {
  /** As a person would find it in a profile. */
  row: string | undefined
  isReloading(): boolean
}

/** Whoever holds the name `jobs`. */
export function providerOfJobs(ctx: Context): Provider | undefined {
  return attempt('cannot tell which plugin provides ctx.jobs', () => {
    const provision = ctx.reflect._getImpl('jobs', false) as { fiber?: Fiber; ctx?: { fiber: Fiber } }
    // Cordis 4.0 has the first, and 4.1 the second.
    const provider = provision.fiber ?? provision.ctx!.fiber
    // On Cordis 4.0.2 only the row's own handle on the fiber shows a reload.
    const { options, fiber = provider } = provider.entry ?? {}
    return {
      row: options && `the row ${json(options.id)} (${options.name})`,
      isReloading: () => fiber.uid !== null && fiber.inertia !== undefined,
    }
  })
}

/** Rows that found the name `jobs` taken. The loader never tries a failed row again by itself. */
export async function restartRefusedBackends(ctx: Context): Promise<void> {
  try {
    for (const { fiber, disabled, options } of rowsIn(ctx)) {
      if (disabled || fiber?.state !== FAILED) continue
      const why = await fiber.await().then(ignore, describe)
      // If it fails again, it is as it was.
      if (why?.includes('service "jobs"'))
        await Promise.resolve(fiber.update(options.config, true)).catch(ignore)
    }
  } catch (error) {
    warnOf('another backend may not have taken over; restart the harness if it has no job tools', error)
  }
}
