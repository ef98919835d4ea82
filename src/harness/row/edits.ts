import type { Context } from '@deepseek-ai/cordis'
import { ConfigError } from '../../config/faults.ts'
import { tellUser } from '../../text/terminal.ts'
import { onConfigEdit, onExpressionFaults } from '../internals/edits.ts'

const running = new Set<string>()

export function tellBadConfig(row: string, faults: string[]): void {
  const { message } = new ConfigError(row, faults)
  tellUser(running.has(row) ? `${message} Its last good settings apply.` : message)
}

/**
 * Has edits to a running row applied in place. One that the schema refuses never reaches `apply`,
 * which may itself refuse one by throwing a fault that begins with the field's name.
 */
export function followEdits<Config>(ctx: Context, row: string, apply: (config: Config) => void): void {
  running.add(row)
  ctx.effect(() => () => void running.delete(row), 'jobs edits')
  onConfigEdit(ctx, (config: Config) => {
    try {
      apply(config)
    } catch (error) {
      tellBadConfig(row, [(error as Error).message])
    }
  })
  onExpressionFaults(ctx, (faults) => tellBadConfig(row, faults))
}
