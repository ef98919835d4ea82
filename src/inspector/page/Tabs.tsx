import type { VNode } from 'preact'

interface Props<Name> {
  names: readonly Name[]
  current: Name
  badges?: Partial<Record<string, number>>
  onChange: (name: Name) => void
}

export function Tabs<Name extends string>({ names, current, badges, onChange }: Props<Name>): VNode {
  return (
    <nav class="tabs">
      {names.map((name) => (
        <button key={name} aria-pressed={name === current} onClick={() => onChange(name)}>
          {name} {Boolean(badges?.[name]) && <b>{badges?.[name]}</b>}
        </button>
      ))}
    </nav>
  )
}
