import type { Context } from '@deepseek-ai/cordis'
import { ConfigError } from '../../config/faults.ts'
import { tellUser } from '../../text/terminal.ts'
import { onConfigEdit, onExpressionFaults } from '../internals/edits.ts'

const running = new Set<string>()

export function tellBadConfig(row: string, faults: string[]): void {
  const { message } = new ConfigError(row, faults)
  tellUser(running.has(row) ? `${message} Its last good settings apply.` : message)
}

/** Has edits to a running row applied in place. A bad one never reaches `apply`. */
export function followEdits<Config>(ctx: Context, row: string, apply: (config: Config) => void): void {
  running.add(row)
  ctx.effect(() => () => void running.delete(row), 'jobs edits')
  onConfigEdit(ctx, apply)
  onExpressionFaults(ctx, (faults) => tellBadConfig(row, faults))
}
