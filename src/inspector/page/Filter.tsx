import type { VNode } from 'preact'
import { printable } from '../../text/terminal.ts'
import type { Counts, Group } from '../../catalog/filter.ts'
import { HUNG } from '../../catalog/listing.ts'
import type { ListProps } from './choice.ts'
import { count, leftRunningWords } from './format.ts'
import { TimeFilter } from './TimeFilter.tsx'

const LONGEST_FILTER = 500

/** The others are offered only while they have a job, or are chosen. */
const ALWAYS = ['running', 'succeeded', 'failed', 'killed']

function titleOf(chat: string, { jobs, registry }: ListProps): string {
  const titles = jobs.map((job) => (job.owner === chat ? job.title : job.chat === chat && job.chatTitle))
  return printable(registry.sessions.get(chat)?.title || titles.find(Boolean) || 'this chat')
}

export function Filter({ counts, ...view }: ListProps & { counts: Counts | undefined }): VNode {
  const { place, go } = view
  const isHeard = view.registry.connection === 'live'
  const names: Partial<Record<Group, string>> = { stalled: HUNG, leftovers: leftRunningWords(isHeard) }
  const chips = (Object.entries(counts ?? {}) as [Group, number][]).filter(
    ([group, number]) => number > 0 || ALWAYS.includes(group) || group === place.show,
  )
  return (
    <div class="filter" role="search">
      <input
        id="filter"
        type="search"
        aria-label="Filter jobs"
        placeholder="Filter by label, status, port or chat  ( / )"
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
            {names[group] ?? group} <b>{count(number)}</b>
          </button>
        ))}
      </div>
      {place.view === 'history' && <TimeFilter place={place} go={go} />}
      {place.owner && (
        <p class="scope row">
          <span class="fill cut">
            Only <b>{titleOf(place.owner, view)}</b>
          </span>
          <button onClick={() => go({ owner: '', offset: '' })}>All chats</button>
        </p>
      )}
    </div>
  )
}
