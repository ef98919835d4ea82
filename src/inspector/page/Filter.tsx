import type { VNode } from 'preact'

interface Choice {
  text: string
  state: string | undefined
}

export const NO_FILTER: Choice = { text: '', state: undefined }

export const mentions = ({ text }: Choice, ...fields: (string | undefined)[]): boolean =>
  fields.join('\n').toLowerCase().includes(text.trim().toLowerCase())

interface Props {
  choice: Choice
  /** How many rows each state has. */
  counts: [state: string, count: number][]
  onChange: (choice: Choice) => void
}

export function Filter({ choice, counts, onChange }: Props): VNode {
  return (
    <div class="filter" role="search">
      <input
        id="filter"
        type="search"
        aria-label="Filter jobs"
        placeholder="Filter by label, id, owner or detail  ( / )"
        value={choice.text}
        onInput={({ currentTarget }) => onChange({ ...choice, text: currentTarget.value })}
      />
      <div class="chips" role="group" aria-label="Filter by state">
        {counts.map(([state, count]) => (
          <button
            key={state}
            class={`chip ${state} ${count === 0 ? 'none' : ''}`}
            aria-pressed={choice.state === state}
            onClick={() => onChange({ ...choice, state: choice.state === state ? undefined : state })}
          >
            {state} <b>{count}</b>
          </button>
        ))}
      </div>
    </div>
  )
}
