import type { Context } from '@deepseek-ai/cordis'
import { json } from '../core/foreign.ts'
import { tellUser } from '../core/terminal.ts'
import { parseOptions, settingsSchema, type Settings } from '../core/settings.ts'

const STOCK_FIELDS = ['maxConcurrentJobsPerOwner', 'retainBytes', 'settledRetainBytes', 'pumpPollMs']

interface LoaderRow {
  options: { id: string; config?: unknown }
}

/** The fields that a row spells out, with any `!!js` evaluated by the loader as for a live row. */
function writtenFields(ctx: Context, row: LoaderRow | undefined): Record<string, unknown> {
  const config = row?.options.config
  return (ctx.waterfall(ctx.fiber, 'internal/config', config, () => config) ?? {}) as Record<string, unknown>
}

/** Our row's settings, over any that the user had already put on the stock `jobs` row. */
export function withStockRowLimits(ctx: Context, settings: Settings): Settings {
  const loader = ctx.get('loader') as { entries(): Iterable<LoaderRow> } | undefined
  const ownRow = (ctx.fiber as { entry?: LoaderRow }).entry
  if (loader === undefined || ownRow === undefined) return settings
  const own = writtenFields(ctx, ownRow)
  const stockRow = [...loader.entries()].find((row) => row.options.id === 'jobs')
  const inherited = Object.entries(writtenFields(ctx, stockRow)).filter(([field]) => {
    if (STOCK_FIELDS.includes(field)) return !Object.hasOwn(own, field)
    // The stock backend loads with such a key, so installing us must not break the user's profile.
    tellUser(`ignoring ${json(field)} on the stock "jobs" row, which only has ${STOCK_FIELDS.join(', ')}`)
    return false
  })
  return parseOptions(
    settingsSchema,
    { ...settings, ...Object.fromEntries(inherited) },
    'config on the "jobs" row',
  )
}
