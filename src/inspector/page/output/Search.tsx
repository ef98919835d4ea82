import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { TYPING_MS } from '../api.ts'
import { count } from '../format.ts'
import type { Direction } from './pane.ts'
import type { Viewer } from './viewer.ts'

const foundIn = (lines: number, hasGaps: boolean): string =>
  (lines === 0 ? 'No match' : `${count(lines)} line${lines > 1 ? 's' : ''}`) +
  (hasGaps ? ' in what is kept' : '')

export function Search({ viewer, hasGaps }: { viewer: Viewer | undefined; hasGaps: boolean }): VNode {
  const [words, setWords] = useState('')
  const [last, setLast] = useState<{ words: string; lines?: number }>({ words })

  function find(direction: Direction): void {
    if (words === '' || viewer === undefined) return
    const isNew = words !== last.words
    if (isNew) setLast({ words })
    void viewer
      .find(words, isNew ? 'first' : direction)
      .then((lines) => setLast((last) => (last.words === words ? { words, lines } : last)))
  }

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
        {last.words && (last.lines === undefined ? 'Searching…' : foundIn(last.lines, hasGaps))}
      </small>
    </div>
  )
}
