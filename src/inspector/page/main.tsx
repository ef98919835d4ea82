import { render, type VNode } from 'preact'
import { useState } from 'preact/hooks'
import { History } from './History.tsx'
import { Live } from './Live.tsx'
import { useRegistry, type Registry } from './registry.ts'
import { Stately } from './Stately.tsx'
import { Tabs } from './Tabs.tsx'

const VIEWS = ['Live', 'History'] as const

const CONNECTIONS: Record<Registry['connection'], string> = {
  connecting: 'Connecting…',
  live: 'Connected',
  reconnecting: 'Connection lost. Reconnecting…',
  expired: 'This link has expired. /jobs inspect gives a new one.',
}

function switchTheme(): void {
  const { style } = document.documentElement
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches
  style.colorScheme = isDark ? 'light' : 'dark'
}

function App(): VNode {
  const registry = useRegistry()
  const [view, setView] = useState<(typeof VIEWS)[number]>('Live')
  return (
    <>
      <header class="bar">
        <h1>
          Job inspector <small>dsh-jobs-xstate</small>
        </h1>
        <Tabs names={VIEWS} current={view} onChange={setView} />
        <span class={`connection is-${registry.connection}`} role="status">
          <span class="dot" /> {CONNECTIONS[registry.connection]}
        </span>
        <Stately url={registry.statelyUrl} />
        <button
          aria-label="Switch between light and dark"
          title="Switch between light and dark"
          onClick={switchTheme}
        >
          <span class="half-moon" />
        </button>
      </header>
      {view === 'Live' ? <Live key={registry.runId} registry={registry} /> : <History />}
    </>
  )
}

addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return
  event.preventDefault()
  document.getElementById('filter')?.focus()
})

render(<App />, document.getElementById('app')!)
