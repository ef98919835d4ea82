import type { VNode } from 'preact'
import { useContext, useEffect, useRef, useState } from 'preact/hooks'
import { printable } from '../../../text/terminal.ts'
import { urlOf } from '../api.ts'
import type { Job } from '../job.ts'
import { ThemeContext } from '../theme.ts'
import { follow, type Followed } from './follow.ts'
import { Search } from './Search.tsx'
import { Viewer } from './viewer.ts'

const KEYS: Record<string, (viewer: Viewer) => void> = {
  ArrowUp: (viewer) => viewer.scroll(-1, 'lines'),
  ArrowDown: (viewer) => viewer.scroll(1, 'lines'),
  PageUp: (viewer) => viewer.scroll(-1, 'pages'),
  PageDown: (viewer) => viewer.scroll(1, 'pages'),
  Home: (viewer) => viewer.toStart(),
  End: (viewer) => viewer.toEnd(),
}

function whyEmpty(
  { log, source, isComplete, trouble }: Followed,
  { collected }: Job,
  isHeard: boolean,
): string {
  if (trouble) return printable(trouble)
  if (log === undefined) return isHeard ? 'Loading…' : 'The output cannot be had without the harness.'
  if (!isComplete) return 'No output yet.'
  return source === 'memory' && collected ? 'No output is kept. The model has read any result.' : 'No output.'
}

export function Output({ job, isHeard }: { job: Job; isHeard: boolean }): VNode {
  const theme = useContext(ThemeContext)
  const screen = useRef<HTMLDivElement>(null)
  const [followed, setFollowed] = useState<Followed>({})
  const [viewer, setViewer] = useState<Viewer>()
  const [isFollowing, setFollowing] = useState(true)
  const { log, isComplete, trouble } = followed

  useEffect(() => follow(job, setFollowed), [])
  useEffect(() => {
    const viewer = log && new Viewer(screen.current!, log, theme, setFollowing)
    setViewer(viewer)
    return () => viewer?.dispose()
  }, [log])
  useEffect(() => viewer?.update(), [viewer, followed])
  useEffect(() => viewer?.setTheme(theme), [viewer, theme])

  function onKeyDown(event: KeyboardEvent): void {
    const isSelectAll = event.key === 'a' && (event.ctrlKey || event.metaKey)
    const act = isSelectAll ? (viewer: Viewer) => viewer.selectAll() : KEYS[event.key]
    if (act === undefined || viewer === undefined) return
    event.preventDefault()
    act(viewer)
  }

  const isEmpty = log?.isEmpty ?? true
  return (
    <section class="output">
      <div class="tools">
        <Search viewer={viewer} />
        <button onClick={() => viewer?.toStart()}>Start</button>
        <button class={isComplete || isFollowing ? '' : 'primary'} onClick={() => viewer?.toEnd()}>
          {isComplete || isFollowing ? 'End' : 'Follow'}
        </button>
        {isHeard && !isEmpty && !trouble && (
          <a href={urlOf('/download', { id: job.id, run: job.runId })} download>
            Download
          </a>
        )}
      </div>
      <div class="screen" ref={screen} role="region" aria-label="Output" onKeyDown={onKeyDown} />
      {isEmpty && <p class="empty">{whyEmpty(followed, job, isHeard)}</p>}
    </section>
  )
}
