import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { hasFailed } from '../../../core/observe/record.ts'
import { printable } from '../../../text/terminal.ts'
import { ask, urlOf } from '../api.ts'
import { repeat } from '../repeat.ts'
import type { Job } from '../job.ts'
import { rowsOf } from './rows.tsx'
import { Search } from './Search.tsx'
import { Slider } from './Slider.tsx'
import { isWhole, MOST_SELECTED } from './stretch.ts'
import { Viewer, type View } from './viewer.ts'

/**
 * Gives the number of a failed job's first error. The view goes there if the job had failed before it was
 * opened, unless its reader has moved it by then.
 */
function useFirstError(viewer: Viewer, isFailed: boolean): number | undefined {
  const [line, setLine] = useState<number>()
  const hadFailed = useRef(isFailed)
  useEffect(() => {
    if (!isFailed) return
    return repeat(async (signal) => {
      // The log's own request says what is wrong.
      const line = await ask<number | null>('/first-error', viewer.job, { signal }).catch(() => null)
      setLine(line ?? undefined)
      if (line && hadFailed.current && viewer.view.isFollowing) viewer.goTo(line)
    })
  }, [isFailed])
  return line
}

function whyEmpty({ log, trouble }: View, isHeard: boolean): string {
  if (trouble) return printable(trouble)
  if (log === undefined) return isHeard ? 'Loading…' : 'The output cannot be had without the harness.'
  if (log.isOpen) return isHeard ? 'No output yet.' : 'No output when it was last seen.'
  return 'No output.'
}

export function Output({ job, isHeard }: { job: Job; isHeard: boolean }): VNode {
  const screen = useRef<HTMLDivElement>(null)
  const [, redraw] = useState<View>()
  const [viewer] = useState(() => new Viewer({ id: job.id, run: job.runId }, redraw))
  const [hint, setHint] = useState('')
  const { log, trouble, isFollowing, hasMoreBelow, markedLine, words } = viewer.view
  const rows = useMemo(() => (log ? rowsOf(log, words, markedLine) : []), [log, words, markedLine])
  const firstError = useFirstError(viewer, hasFailed(job))
  useLayoutEffect(() => viewer.start(screen.current!), [])
  useLayoutEffect(() => viewer.onDrawn(), [log])

  const isPartial = log && !isWhole(log)
  const canFollow = log?.isOpen && !trouble && !isFollowing

  /** The browser's own keys do the rest. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Home') viewer.goTo(1, false)
    else if (event.key === 'End') viewer.follow()
    else if (event.key !== 'a' || !(event.ctrlKey || event.metaKey)) return
    else if (isPartial && log.totalLines > MOST_SELECTED) setHint('Too long to select. Download has it all.')
    else viewer.selectAll()
    event.preventDefault()
  }

  function goToLine(typed: string): void {
    const line = Number(typed.replace(/[,\s]/g, ''))
    if (Number.isSafeInteger(line) && line > 0) viewer.goTo(line)
    else setHint('Type a line number.')
  }

  return (
    <section class="output column fill" onFocusOut={() => setHint('')} onInput={() => setHint('')}>
      <div class="tools row">
        <Search viewer={viewer} />
        <input
          class="go-to"
          inputMode="numeric"
          aria-label="Go to line"
          placeholder="Go to line"
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && goToLine(currentTarget.value)}
        />
        {firstError && <button onClick={() => viewer.goTo(firstError)}>First error</button>}
        <button onClick={() => viewer.goTo(1, false)}>Start</button>
        <button class={canFollow ? 'primary' : ''} onClick={() => viewer.follow()}>
          {canFollow ? 'Follow' : 'End'}
        </button>
        {isHeard && rows.length > 0 && !trouble && (
          <a href={urlOf('/download', viewer.job)} download>
            Download
          </a>
        )}
      </div>
      <div
        class="screen"
        ref={screen}
        role="region"
        aria-label="Output"
        tabIndex={0}
        style={{ '--digits': String(log?.totalLines ?? 0).length }}
        onKeyDown={onKeyDown}
      >
        {rows}
      </div>
      {isPartial && <Slider viewer={viewer} log={log} />}
      <small class="hint" aria-live="polite">
        {hint || (isPartial && trouble && printable(trouble))}
      </small>
      {hasMoreBelow && rows.length > 0 && (
        <button class="more-below" onClick={() => viewer.follow()}>
          More below ↓
        </button>
      )}
      {rows.length === 0 && <p class="empty">{whyEmpty(viewer.view, isHeard)}</p>}
    </section>
  )
}
