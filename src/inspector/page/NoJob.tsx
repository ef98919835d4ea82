import type { VNode } from 'preact'
import { printable } from '../../text/terminal.ts'
import { filterKeyOf, type ListProps } from './choice.ts'

const WHOLE_HISTORY = { view: 'history', owner: '', filter: '', show: '', since: '', until: '', offset: '' }

/** In place of a job's detail. */
export function NoJob({ registry, place, go, filterKey }: ListProps): VNode {
  const isListKnown = registry.connection === 'live' && filterKey === filterKeyOf(place)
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
