import type { Context } from '@deepseek-ai/cordis'
import { json } from '../core/foreign.ts'
import { ConfigError, faultsIn, isWritten } from '../core/plugin-row.ts'
import { settingsSchema, type Settings } from '../core/settings.ts'
import { tellUser } from '../core/terminal.ts'
import { STOCK_ROW, stockRowConfig } from './internals.ts'

const STOCK_FIELDS = ['maxConcurrentJobsPerOwner', 'retainBytes', 'settledRetainBytes', 'pumpPollMs']

/** Why a field on the stock row is passed over. The stock backend may load with it, so we must too. */
function obstacleTo(field: string, value: unknown): string | undefined {
  if (!STOCK_FIELDS.includes(field)) return `which only has ${STOCK_FIELDS.join(', ')}`
  // Such as `!!js` in a form that a later loader has given it.
  if (value instanceof Object) return `where ${json(value)} cannot be read as a number`
}

/** Our row's settings, over any that the user had already put on the stock `jobs` row. */
export function withStockRowLimits(ctx: Context, settings: Settings): Settings {
  const inherited = Object.entries(stockRowConfig(ctx) ?? {}).filter(([field, value]) => {
    const obstacle = obstacleTo(field, value)
    if (obstacle) tellUser(`ignoring ${json(field)} on the stock "${STOCK_ROW}" row, ${obstacle}`)
    return !obstacle && value !== null && value !== undefined && !isWritten(settings, field)
  })
  if (inherited.length === 0) return settings
  const merged = settingsSchema.safeParse({ ...settings, ...Object.fromEntries(inherited) })
  if (!merged.success) throw new ConfigError(STOCK_ROW, faultsIn(merged.error.issues))
  return merged.data
}
