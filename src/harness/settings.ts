import type { Context } from '@deepseek-ai/cordis'
import { isFields } from '../config/fields.ts'
import { OTHER_NAMES, typosAmong } from '../config/kinds.ts'
import { COUNT } from '../config/values.ts'
import { settingsSchema, type Settings } from '../core/settings.ts'
import { json } from '../text/quote.ts'
import { onProfileEdit } from './internals/edits.ts'
import { evaluated, type Evaluated } from './internals/expressions.ts'
import { STOCK_ROW, stockRowConfig } from './internals/loader.ts'
import { ownConfig, RowConfig } from './row/config.ts'
import { reporterFor, type Report } from './row/faults.ts'

const ROW = 'jobs-xstate'
const STOCK_FIELDS = ['maxConcurrentJobsPerOwner', 'retainBytes', 'settledRetainBytes', 'pumpPollMs']

/** Why a field on the stock row is passed over. The stock backend may load with it, so it is no fault. */
function obstacleTo(field: string, value: unknown): string | undefined {
  if (!STOCK_FIELDS.includes(field)) return `which only has ${STOCK_FIELDS.join(', ')}`
  // Such as `!!js` in a form that a later loader has given it.
  if (value instanceof Object) return `where ${json(value)} cannot be read as a number`
}

/** We would run with it, and the stock backend would fail just when it is needed. */
const stopsStockAlone = (field: string, value: unknown, isOverridden: boolean): boolean =>
  value !== null &&
  !(typeof value === 'number' && COUNT.accepts(value)) &&
  (isOverridden || settingsSchema.safeParse({ [field]: value }).success)

/** What a profile asks of the registry: our row's fields, over any that were already on the stock row. */
export class ProfileSettings {
  private readonly ctx: Context
  private readonly remark: Report
  private readonly own: RowConfig<typeof settingsSchema>
  private readonly stock: RowConfig<typeof settingsSchema>

  constructor(ctx: Context, written: unknown) {
    this.ctx = ctx
    this.own = ownConfig(ctx, { name: ROW, schema: settingsSchema }, written)
    this.remark = reporterFor(ctx)
    this.stock = new RowConfig(ctx, { name: STOCK_ROW, schema: settingsSchema }, this.readStockRow())
  }

  get values(): Settings {
    const [own, stock] = [this.own.current, this.stock.current]
    const inherited = Object.entries(stock.value).filter(
      ([field]) => field in stock.written && !(field in own.written),
    )
    return { ...own.value, ...Object.fromEntries(inherited) }
  }

  follow(apply: (settings: Settings) => void): void {
    const refresh = (): void => {
      this.stock.edit(this.readStockRow())
      apply(this.values)
    }
    this.own.follow(refresh)
    onProfileEdit(this.ctx, refresh)
  }

  /** The limits there that our row does not set. Remarks on what seems amiss on either row. */
  private readStockRow(): Evaluated {
    const own = this.own.current
    const remarks = typosAmong(Object.keys(own.value.kinds), OTHER_NAMES).map(
      (typo) => `on the "${ROW}" row, ${typo}`,
    )
    const { config, faults } = evaluated(this.ctx, stockRowConfig(this.ctx))
    const usable = Object.entries(isFields(config) ? config : {}).filter(([field, value]) => {
      const obstacle = obstacleTo(field, value)
      if (obstacle) remarks.push(`ignoring ${json(field)} on the stock "${STOCK_ROW}" row, ${obstacle}`)
      else if (stopsStockAlone(field, value, field in own.written))
        remarks.push(
          `the stock backend cannot take over while its "${STOCK_ROW}" row has ${field}: ${json(value)}. Write a bare whole number there, or keep that field on the "${ROW}" row alone.`,
        )
      return !obstacle && !(field in own.written)
    })
    this.remark(remarks)
    return { config: isFields(config) ? Object.fromEntries(usable) : config, faults }
  }
}
