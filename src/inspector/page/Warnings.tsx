import type { VNode } from 'preact'
import type { Warning } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { clockTime } from './format.ts'

export function Warnings({ warnings }: { warnings: Warning[] }): VNode {
  if (warnings.length === 0) return <p class="empty">No producer or listener has misbehaved.</p>
  return (
    <ul class="warnings" tabIndex={0} aria-label="Warnings">
      {warnings.toReversed().map(({ at, message }) => (
        <li>
          <time>{clockTime(at)}</time> {printable(message)}
        </li>
      ))}
    </ul>
  )
}
