// The chat's rows for the calls whose Session record cannot tell the whole story: a call by a Code Mode program, for
// which older harnesses store no row, and a wait in the background, which ends after its call has returned.
import type { CallRow } from '../catalog/rows.ts'
import type { Call } from './host.ts'

const MOST_KEPT = 500

const keyOf = (session: string, callId: string): string => `${session} ${callId}`

export class CallRows {
  /** The oldest first. */
  private readonly rows = new Map<string, CallRow>()

  /** `over` aborts when the call's background wait ends. */
  add({ agent, callId }: Call, row: CallRow, over?: AbortSignal): void {
    const kept = { ...row }
    over?.addEventListener('abort', () => (kept.isWaiting = false))
    this.rows.set(keyOf(agent.id, callId), kept)
    if (this.rows.size <= MOST_KEPT) return
    const [oldest] = [...this.rows].find(([, { isWaiting }]) => !isWaiting) ?? []
    if (oldest !== undefined) this.rows.delete(oldest)
  }

  get(session: string, callId: string): CallRow | undefined {
    return this.rows.get(keyOf(session, callId))
  }
}
