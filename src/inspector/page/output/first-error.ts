import { useEffect, useRef, useState } from 'preact/hooks'
import { hasFailed } from '../../../core/observe/record.ts'
import type { FirstError } from '../../protocol.ts'
import { ask } from '../api.ts'
import type { Job } from '../job.ts'
import type { Viewer } from './viewer.ts'

/**
 * Gives the text of a failed job's first error. The view goes there if the job had failed before it was opened,
 * unless its reader has moved it by then.
 */
export function useFirstError(
  job: Job,
  viewer: Viewer | undefined,
  isLoaded: boolean,
  isAtEnd: boolean,
): string | undefined {
  const [text, setText] = useState<string>()
  const isFailed = hasFailed(job)
  const isDue = useRef(isFailed)

  useEffect(() => {
    if (!isFailed) return
    const asking = new AbortController()
    // The log's own request says what is wrong.
    ask<FirstError>('/first-error', { id: job.id, run: job.runId }, { signal: asking.signal }).then(
      ({ line }) => setText(line?.text),
      () => {},
    )
    return () => asking.abort()
  }, [isFailed])

  useEffect(() => {
    if (!isDue.current || text === undefined || viewer === undefined || !isLoaded) return
    isDue.current = false
    if (isAtEnd) void viewer.showLine(text)
  }, [text, viewer, isLoaded])

  return text
}
