import type { Context } from '@deepseek-ai/cordis'
import { ConfigError, faultsIn } from '../config/faults.ts'
import { settingsSchema, type Settings } from '../core/settings.ts'
import { json } from '../text/quote.ts'
import { STOCK_ROW, stockRowConfig } from './internals/loader.ts'
import { isWritten } from './row/config.ts'

type Remark = (message: string) => unknown

const STOCK_FIELDS = ['maxConcurrentJobsPerOwner', 'retainBytes', 'settledRetainBytes', 'pumpPollMs']

/** Why a field on the stock row is passed over. The stock backend may load with it, so we must too. */
function obstacleTo(field: string, value: unknown): string | undefined {
  if (!STOCK_FIELDS.includes(field)) return `which only has ${STOCK_FIELDS.join(', ')}`
  // Such as `!!js` in a form that a later loader has given it.
  if (value instanceof Object) return `where ${json(value)} cannot be read as a number`
}

/** The limits on the stock row that our row does not set. Throws a `ConfigError` if one is bad. */
function inheritedLimits(ctx: Context, own: Settings, remark: Remark): Partial<Settings> {
  const usable = Object.entries(stockRowConfig(ctx) ?? {}).filter(([field, value]) => {
    const obstacle = obstacleTo(field, value)
    if (obstacle) remark(`ignoring ${json(field)} on the stock "${STOCK_ROW}" row, ${obstacle}`)
    return !obstacle && value !== null && value !== undefined && !isWritten(own, field)
  })
  const limits = Object.fromEntries(usable)
  const { data, error } = settingsSchema.safeParse(limits)
  if (error) throw new ConfigError(STOCK_ROW, faultsIn(error.issues))
  return Object.fromEntries(Object.entries(data).filter(([field]) => field in limits))
}

/** A row keeps its context when it reloads. */
const lastGoodLimits = new WeakMap<Context, Partial<Settings>>()

/** Our row's settings, over any that the user had already put on the stock `jobs` row. */
export function withStockRowLimits(ctx: Context, settings: Settings, remark: Remark): Settings {
  try {
    lastGoodLimits.set(ctx, inheritedLimits(ctx, settings, remark))
  } catch (error) {
    // Only a first load may fail. A reload that did would leave no backend, and on Cordis 4.0.4 end the process.
    if (!lastGoodLimits.has(ctx)) throw error
    remark(`${(error as Error).message} Its last good limits apply.`)
  }
  const inherited = Object.entries(lastGoodLimits.get(ctx)!).filter(([field]) => !isWritten(settings, field))
  return { ...settings, ...Object.fromEntries(inherited) }
}
