// In the address `since` is one of the ages below or a local time, and `until` a local time.
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { localTime } from '../../catalog/describe.ts'
import type { Go, Place } from './place.ts'

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000]

const AGES = new Map([
  ['1h', { name: 'Last hour', hours: 1 }],
  ['1d', { name: 'Last 24 hours', hours: 24 }],
  ['7d', { name: 'Last 7 days', hours: 7 * 24 }],
])

/** As the server takes it. The last minute counts whole. */
export function rangeOf({ since, until }: Place, now: number): Record<string, number> {
  const age = AGES.get(since)
  const ends = {
    since: age ? now - age.hours * HOUR_MS : Date.parse(since),
    until: Date.parse(until) + MINUTE_MS - 1,
  }
  return Object.fromEntries(Object.entries(ends).filter(([, at]) => !isNaN(at)))
}

export const faultIn = ({ since, until }: Place): string | undefined =>
  Date.parse(since) > Date.parse(until) ? 'The start time is after the end time.' : undefined

function lastNight(): Pick<Place, 'since' | 'until'> {
  const today = new Date()
  const at = (daysAgo: number, hour: number): string =>
    localTime(+new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo, hour))
      .replace(' ', 'T')
      .slice(0, -3)
  return { since: at(1, 18), until: at(0, 9) }
}

export function TimeFilter({ place, go }: { place: Place; go: Go }): VNode {
  // A field is empty while its date is half typed.
  const [isEditing, setEditing] = useState(false)
  const isRange = !AGES.has(place.since) && (isEditing || place.since !== '' || place.until !== '')
  const choose = (choice: string): void => {
    setEditing(false)
    go({ ...(choice === 'range' ? lastNight() : { since: choice, until: '' }), offset: '' })
  }
  const field = (end: 'since' | 'until', name: string): VNode => (
    <label>
      {name}
      <input
        type="datetime-local"
        value={place[end]}
        onFocus={() => setEditing(true)}
        onInput={({ currentTarget }) => go({ [end]: currentTarget.value, offset: '' }, 'typing')}
      />
    </label>
  )
  return (
    <div class="time-filter">
      <select
        aria-label="Filter by time"
        value={isRange ? 'range' : place.since}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">Any time</option>
        {[...AGES].map(([age, { name }]) => (
          <option value={age}>{name}</option>
        ))}
        <option value="range">Last night, or other times</option>
      </select>
      {isRange && [field('since', 'From'), field('until', 'To')]}
    </div>
  )
}
