import type { VNode } from 'preact'

interface Props {
  /** By the value that each stands for. */
  names: Record<string, string>
  current: string
  badges?: Record<string, number>
  onChange: (value: string) => void
}

export function Tabs({ names, current, badges, onChange }: Props): VNode {
  return (
    <nav class="tabs">
      {Object.entries(names).map(([value, name]) => (
        <button key={value} aria-pressed={value === current} onClick={() => onChange(value)}>
          {name} {Boolean(badges?.[value]) && <b>{badges?.[value]}</b>}
        </button>
      ))}
    </nav>
  )
}
