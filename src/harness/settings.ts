import type { Context } from '@deepseek-ai/cordis'
import { OTHER_NAMES, typosAmong } from '../config/kinds.ts'
import type { Settings } from '../core/settings.ts'
import { tellUser } from '../text/terminal.ts'
import { onProfileEdit } from './internals/edits.ts'
import { followEdits } from './row/edits.ts'
import { ROW } from './service.ts'
import { withStockRowLimits } from './stock-limits.ts'

/** What a profile asks of the registry, on our row and on the stock one. */
export class ProfileSettings {
  private readonly ctx: Context
  private own: Settings
  private lastRemarks: string[] = []

  constructor(ctx: Context, own: Settings) {
    this.ctx = ctx
    this.own = own
  }

  /** Tells the user of anything amiss, unless it was so at the last reading. */
  read(): Settings {
    const remarks = typosAmong(Object.keys(this.own.kinds), OTHER_NAMES).map(
      (typo) => `on the "${ROW}" row, ${typo}`,
    )
    try {
      return withStockRowLimits(this.ctx, this.own, (remark) => remarks.push(remark))
    } finally {
      for (const remark of remarks) if (!this.lastRemarks.includes(remark)) tellUser(remark)
      this.lastRemarks = remarks
    }
  }

  follow(apply: (settings: Settings) => void): void {
    followEdits(this.ctx, ROW, (own: Settings) => {
      this.own = own
      apply(this.read())
    })
    onProfileEdit(this.ctx, () => apply(this.read()))
  }
}
