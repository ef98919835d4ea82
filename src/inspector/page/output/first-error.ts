import { useEffect, useRef, useState } from 'preact/hooks'
import type { FoundLine } from '../../protocol.ts'
import { ask, repeat } from '../api.ts'
import type { Viewer } from './viewer.ts'

/**
 * Gives the number of a failed job's first error. The view goes there if the job had failed before it was
 * opened, unless its reader has moved it by then.
 */
export function useFirstError(viewer: Viewer, isFailed: boolean): number | undefined {
  const [line, setLine] = useState<number>()
  const hadFailed = useRef(isFailed)
  useEffect(() => {
    if (!isFailed) return
    return repeat(async (signal) => {
      // The log's own request says what is wrong.
      const { line } = await ask<FoundLine>('/first-error', viewer.job, { signal }).catch(
        (): FoundLine => ({}),
      )
      setLine(line)
      if (line !== undefined && hadFailed.current && viewer.view.isFollowing) viewer.goTo(line)
    })
  }, [isFailed])
  return line
}
