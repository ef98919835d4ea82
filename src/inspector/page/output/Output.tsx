import type { VNode } from 'preact'
import { useContext, useEffect, useRef, useState } from 'preact/hooks'
import { printable } from '../../../text/terminal.ts'
import { urlOf } from '../api.ts'
import type { Job } from '../job.ts'
import { ThemeContext } from '../theme.ts'
import { useFirstError } from './first-error.ts'
import { follow, type Followed } from './follow.ts'
import { Search } from './Search.tsx'
import { Slider } from './Slider.tsx'
import { Viewer, type View } from './viewer.ts'

const KEYS: Record<string, (viewer: Viewer) => void> = {
  ArrowUp: (viewer) => viewer.scroll(-1, 'lines'),
  ArrowDown: (viewer) => viewer.scroll(1, 'lines'),
  PageUp: (viewer) => viewer.scroll(-1, 'pages'),
  PageDown: (viewer) => viewer.scroll(1, 'pages'),
  Home: (viewer) => viewer.moveTo(0),
  End: (viewer) => viewer.moveTo(1),
}

function whyEmpty(
  { log, source, isComplete, trouble }: Followed,
  { collected }: Job,
  isHeard: boolean,
): string {
  if (trouble) return printable(trouble)
  if (log === undefined) return isHeard ? 'Loading…' : 'The output cannot be had without the harness.'
  if (!isComplete) return isHeard ? 'No output yet.' : 'No output when it was last seen.'
  return source === 'memory' && collected ? 'No output is kept. The model has read any result.' : 'No output.'
}

export function Output({ job, isHeard }: { job: Job; isHeard: boolean }): VNode {
  const theme = useContext(ThemeContext)
  const screen = useRef<HTMLDivElement>(null)
  const [followed, setFollowed] = useState<Followed>({})
  const [viewer, setViewer] = useState<Viewer>()
  const [{ isFollowing, hasMoreBelow, position }, setView] = useState<View>({
    isFollowing: true,
    hasMoreBelow: false,
  })
  const [hint, setHint] = useState('')
  const { log, isComplete, trouble } = followed

  useEffect(() => follow(job, setFollowed), [])
  useEffect(() => {
    const viewer = log && new Viewer(screen.current!, log, theme, setView)
    setViewer(viewer)
    return () => viewer?.dispose()
  }, [log])
  useEffect(() => viewer?.update(), [viewer, followed])
  useEffect(() => viewer?.setTheme(theme), [viewer, theme])

  const firstError = useFirstError(job, viewer, isComplete === true && !trouble, isFollowing)

  const selectAll = (viewer: Viewer): void =>
    position === undefined ? viewer.selectAll() : setHint('Too long to select. Download has it all.')

  function onKeyDown(event: KeyboardEvent): void {
    const isSelectAll = event.key === 'a' && (event.ctrlKey || event.metaKey)
    const act = isSelectAll ? selectAll : KEYS[event.key]
    if (act === undefined || viewer === undefined) return
    event.preventDefault()
    act(viewer)
  }

  const isEmpty = log?.isEmpty ?? true
  return (
    <section class="output">
      <div class="tools">
        <Search viewer={viewer} log={log} />
        <small aria-live="polite">{hint}</small>
        {firstError && <button onClick={() => void viewer?.showLine(firstError)}>First error</button>}
        <button onClick={() => viewer?.moveTo(0)}>Start</button>
        <button class={isComplete || isFollowing ? '' : 'primary'} onClick={() => viewer?.moveTo(1)}>
          {isComplete || isFollowing ? 'End' : 'Follow'}
        </button>
        {isHeard && !isEmpty && !trouble && (
          <a href={urlOf('/download', { id: job.id, run: job.runId })} download>
            Download
          </a>
        )}
      </div>
      <div
        class="screen"
        ref={screen}
        role="region"
        aria-label="Output"
        onKeyDown={onKeyDown}
        onFocusOut={() => setHint('')}
      />
      {position !== undefined && <Slider position={position} onMove={(to) => viewer?.moveTo(to)} />}
      {hasMoreBelow && (
        <button class="more-below" onClick={() => viewer?.moveTo(1)}>
          More below ↓
        </button>
      )}
      {isEmpty && <p class="empty">{whyEmpty(followed, job, isHeard)}</p>}
    </section>
  )
}
