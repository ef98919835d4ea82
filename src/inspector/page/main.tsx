import { render, type VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { printable } from '../../text/terminal.ts'
import { momentOf } from './format.ts'
import { History } from './History.tsx'
import { Live } from './Live.tsx'
import { usePlace } from './place.ts'
import { useRegistry, type Registry } from './registry.ts'
import { Stately } from './Stately.tsx'
import { Tabs } from './Tabs.tsx'

const CONNECTIONS: Record<Registry['connection'], string> = {
  connecting: 'Connecting…',
  live: 'Connected',
  lost: 'Not connected',
  expired: 'This link has expired',
}

function Banners({ registry: { connection, heardAt, configFaults } }: { registry: Registry }): VNode {
  const seen = heardAt ? ` This is what was last seen, at ${momentOf(heardAt, Date.now())}.` : ''
  const isLost = connection === 'lost' || connection === 'expired'
  return (
    <div class="banners" role="alert" tabIndex={isLost || configFaults.length > 0 ? 0 : undefined}>
      {isLost && (
        <p>
          <b>The harness {connection === 'lost' ? 'does not answer' : 'has been restarted'}.</b>
          {seen} A restarted harness has a new link: type <code>/jobs inspect</code> in its chat, or run{' '}
          <code>dsh-jobs-xstate inspect</code>.
        </p>
      )}
      {configFaults.map((fault) => (
        <p>Warning: {printable(fault)}</p>
      ))}
    </div>
  )
}

const isDark = (theme: string): boolean =>
  theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches

function App(): VNode {
  const [place, go] = usePlace()
  const registry = useRegistry(place.owner)
  const { theme } = place
  // With none chosen, the styles follow the system.
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme])
  const View = place.view === 'history' ? History : Live
  return (
    <>
      <header class="bar row">
        <h1>
          Job inspector <small>dsh-jobs-xstate</small>
        </h1>
        <Tabs
          names={{ '': 'Live', history: 'History' }}
          current={place.view}
          onChange={(view) => view !== place.view && go({ view, show: '', offset: '', since: '', until: '' })}
        />
        <span class={`connection is-${registry.connection}`} role="status">
          <span class="dot" /> {CONNECTIONS[registry.connection]}
        </span>
        <Stately url={registry.connection === 'live' ? registry.statelyUrl : ''} />
        <button
          aria-label="Switch between light and dark"
          title="Switch between light and dark"
          onClick={() => go({ theme: isDark(theme) ? 'light' : 'dark' }, 'aside')}
        >
          <span class="dot half-moon" />
        </button>
      </header>
      <Banners registry={registry} />
      <View key={registry.runId} registry={registry} place={place} go={go} />
    </>
  )
}

/** The browser's own search would see only the lines that the page holds. */
function fieldFor({ key, ctrlKey, metaKey, target }: KeyboardEvent): string | undefined {
  if (key === 'f' && (ctrlKey || metaKey)) return 'search'
  if (key === '/' && !(target instanceof HTMLInputElement)) return 'filter'
}

addEventListener('keydown', (event) => {
  const field = document.getElementById(fieldFor(event) ?? '') as HTMLInputElement | null
  if (field === null) return
  event.preventDefault()
  field.focus()
  field.select()
})

render(<App />, document.getElementById('app')!)
