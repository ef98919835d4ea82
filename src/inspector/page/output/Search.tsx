import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { TYPING_MS } from '../api.ts'
import { count } from '../format.ts'
import type { LogText } from './log-text.ts'
import type { Direction } from './pane.ts'
import type { Viewer } from './viewer.ts'

const foundIn = (lines: number, hasGaps: boolean): string =>
  (lines === 0 ? 'No match' : `${count(lines)} line${lines > 1 ? 's' : ''}`) +
  (hasGaps ? ' in what is kept' : '')

/** It is drawn anew as the log grows, and so its count follows. */
export function Search({ viewer, log }: { viewer: Viewer | undefined; log: LogText | undefined }): VNode {
  const [words, setWords] = useState('')
  const [last, setLast] = useState<{ words: string; isDone?: true }>({ words })

  function find(direction: Direction): void {
    if (words === '' || viewer === undefined) return
    const isNew = words !== last.words
    if (isNew) setLast({ words })
    void viewer
      .find(words, isNew ? 'first' : direction)
      .then(() => setLast((last) => (last.words === words ? { words, isDone: true } : last)))
  }

  // Another viewer has another log, in which the words have yet to be sought.
  useEffect(() => setLast({ words: '' }), [viewer])
  useEffect(() => {
    if (words === '') return setLast({ words })
    const timer = setTimeout(() => words !== last.words && find(1), TYPING_MS)
    return () => clearTimeout(timer)
  }, [words, last.words, viewer])

  return (
    <div class="search" role="search">
      <input
        id="search"
        type="search"
        aria-label="Search the output"
        placeholder="Search the output"
        value={words}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && find(shiftKey ? -1 : 1)}
      />
      <button aria-label="Previous match" title="Previous match (Shift+Enter)" onClick={() => find(-1)}>
        ↑
      </button>
      <button aria-label="Next match" title="Next match (Enter)" onClick={() => find(1)}>
        ↓
      </button>
      <small class="found" aria-live="polite">
        {last.words &&
          (!last.isDone || !log ? 'Searching…' : foundIn(log.find(last.words).lines, log.hasGaps))}
      </small>
    </div>
  )
}
