// The browser's copy of what the strip shows.
import { useEffect, useRef, useState } from 'react'
import { repeat } from '../../inspector/page/repeat.ts'
import type { StripView } from '../../inspector/strip/protocol.ts'
import { ask } from '../ask.ts'
import type { ViewProps } from '../host.ts'
import { useChanges } from './changes.ts'

const POLL_MS = { changing: 1000, otherwise: 3000 }
/** For a strip with nothing to show. The plugin's row may be loading, but it may also be disabled. */
const MOST_RETRIES = 3

export interface ShownView extends StripView {
  /** The harness has stopped answering, so this view is the last one received. */
  isLost: boolean
}

const isEmpty = ({ jobs, troubles }: StripView): boolean => jobs.length + troubles.length === 0

/** Returns undefined while there is nothing to show, and a function that asks again at once. */
export function useView(props: ViewProps): [ShownView | undefined, () => void] {
  const { client, sessionId: session } = props
  const changes = useChanges(props)
  const [view, setView] = useState<ShownView>()
  const [refreshes, setRefreshes] = useState(0)
  const latest = useRef<StripView>()
  useEffect(() => {
    let retries = MOST_RETRIES
    return repeat(async (signal) => {
      const answer = await ask(client, { type: 'view', session }).catch(() => undefined)
      if (signal.aborted) return
      const known = (latest.current = answer ?? latest.current)
      const shown = known && !isEmpty(known) ? { ...known, isLost: answer === undefined } : undefined
      setView(shown)
      if (answer?.isChanging) return POLL_MS.changing
      return shown || (answer === undefined && retries-- > 0) ? POLL_MS.otherwise : undefined
    })
  }, [client, session, changes, refreshes])
  return [view, () => setRefreshes((count) => count + 1)]
}
