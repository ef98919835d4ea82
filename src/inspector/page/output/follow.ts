import { TICK_MS, type LogPage } from '../../protocol.ts'
import { ask, Refusal, repeat } from '../api.ts'
import type { Job } from '../job.ts'
import { LogText } from './log-text.ts'

const RETRY_MS = 1000
/** A long log is shown once it is all there, or after this long. */
const LONGEST_LOAD_MS = 2000

export interface Followed {
  /** Another one, if the output has begun to come from another source. */
  log?: LogText
  source?: LogPage['source']
  isComplete?: boolean
  /** Why there is no more to be had. */
  trouble?: string
}

/** Calls back at each change. Returns the function that ends it. */
export function follow({ id, runId }: Job, onChange: (followed: Followed) => void): () => void {
  let followed: Followed = {}
  let next = 0
  let toldAt = performance.now()

  function take(page: LogPage): void {
    const isNew = page.source !== followed.source
    const log = isNew ? new LogText() : followed.log!
    for (const piece of page.pieces) {
      if (typeof piece === 'string') log.add(piece)
      else log.addGap(piece.bytes)
    }
    followed = { log, source: page.source, isComplete: page.rest === 'none' }
    next = page.next
    if (page.rest === 'ready' && performance.now() - toldAt < LONGEST_LOAD_MS) return
    toldAt = performance.now()
    onChange(followed)
  }

  return repeat(async (signal) => {
    const { source } = followed
    try {
      const page = await ask<LogPage>(
        '/log',
        { id, run: runId, next: String(next), ...(source && { source }) },
        { signal },
      )
      take(page)
      return { ready: 0, awaited: TICK_MS, none: undefined }[page.rest]
    } catch (error) {
      if (!(error instanceof Refusal)) return RETRY_MS
      onChange({ ...followed, isComplete: true, trouble: error.message })
    }
  })
}
