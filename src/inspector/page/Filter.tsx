import type { VNode } from 'preact'
import type { Counts, Group } from '../groups.ts'
import { count } from './format.ts'
import type { Go, Place } from './place.ts'

const LONGEST_FILTER = 500

const NAMES: Partial<Record<Group, string>> = { leftovers: 'left running' }

/** The others are offered only while they have a job, or are chosen. */
const ALWAYS = ['running', 'succeeded', 'failed', 'killed']

interface Props {
  place: Place
  go: Go
  counts: Counts | undefined
  /** Of `place.owner`. */
  ownerName: string
}

export function Filter({ place, go, counts, ownerName }: Props): VNode {
  const chips = (Object.entries(counts ?? {}) as [Group, number][]).filter(
    ([group, number]) => number > 0 || ALWAYS.includes(group) || group === place.show,
  )
  return (
    <div class="filter" role="search">
      <input
        id="filter"
        type="search"
        aria-label="Filter jobs"
        placeholder="Filter by label, id, chat or detail  ( / )"
        maxLength={LONGEST_FILTER}
        value={place.filter}
        onInput={({ currentTarget }) => go({ filter: currentTarget.value, offset: '' }, 'typing')}
      />
      <div class="chips" role="group" aria-label="Filter by state">
        {chips.map(([group, number]) => (
          <button
            key={group}
            class={`chip ${group} ${number === 0 ? 'none' : ''}`}
            aria-pressed={place.show === group}
            onClick={() => go({ show: place.show === group ? '' : group, offset: '' })}
          >
            {NAMES[group] ?? group} <b>{count(number)}</b>
          </button>
        ))}
      </div>
      {place.owner && (
        <p class="scope">
          <span>
            Only <b>{ownerName}</b>
          </span>
          <button onClick={() => go({ owner: '', offset: '' })}>All chats</button>
        </p>
      )}
    </div>
  )
}
