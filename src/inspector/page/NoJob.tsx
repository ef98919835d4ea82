import type { VNode } from 'preact'
import { printable } from '../../text/terminal.ts'
import { filterKeyOf } from './choice.ts'
import type { Go, Place } from './place.ts'

interface Props {
  place: Place
  go: Go
  isListKnown: boolean
}

const WHOLE_HISTORY = { view: 'history', owner: '', filter: '', show: '', since: '', until: '', offset: '' }

/** In place of a job's detail. */
export function NoJob({ place, go, isListKnown }: Props): VNode {
  if (!place.isJobSought || !isListKnown) return <p class="empty">A job's output and charts appear here.</p>
  const isWholeHistory = filterKeyOf(place) === filterKeyOf({ ...place, ...WHOLE_HISTORY })
  return (
    <p class="empty">
      {printable(place.job)} is not in {isWholeHistory ? 'the history' : 'this list'}.{' '}
      {!isWholeHistory && (
        <button onClick={() => go({ ...WHOLE_HISTORY, isJobSought: true })}>Find it in History</button>
      )}
    </p>
  )
}
