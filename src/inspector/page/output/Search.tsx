import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { TICK_MS } from '../../protocol.ts'
import { ask, Refusal, TYPING_MS } from '../api.ts'
import { repeat } from '../repeat.ts'
import { count } from '../format.ts'
import type { Viewer } from './viewer.ts'

/** The words go in an address, and the start of a pasted line is enough to find it. */
const LONGEST_WORDS = 1000
/** A count reads the whole log, so it rests this many times as long as it took. */
const REST_FACTOR = 5

const foundIn = (lines: number, hasGaps: boolean): string =>
  (lines === 0 ? 'No match' : `${count(lines)} line${lines > 1 ? 's' : ''}`) +
  (hasGaps ? ' in what is kept' : '')

/** Counts again whenever the log has changed. Returns the function that ends it. */
function keepCount(viewer: Viewer, words: string, say: (found: string) => void): () => void {
  let countedSize: number | undefined
  say('Searching…')
  return repeat(async (signal) => {
    const [{ log }, startedAt] = [viewer.view, performance.now()]
    if (log?.size === countedSize) return TICK_MS
    try {
      const lines = await ask<number>('/count', { ...viewer.job, words }, { signal })
      countedSize = log?.size
      say(foundIn(lines, Boolean(log?.gaps.length)))
    } catch (error) {
      if (!signal.aborted) say('Cannot search')
      if (error instanceof Refusal) return undefined
    }
    return Math.max(2 * TICK_MS, REST_FACTOR * (performance.now() - startedAt))
  })
}

export function Search({ viewer }: { viewer: Viewer }): VNode {
  const [typed, setTyped] = useState('')
  const [found, setFound] = useState('')
  const search = useRef<{ asking: AbortController; match: Promise<number | undefined> }>(undefined)
  const { words } = viewer.view

  /** Each step begins at the match that the one before it found, however fast the keys come. */
  function find(direction: 1 | -1): void {
    if (typed !== viewer.view.words) {
      search.current?.asking.abort()
      search.current = { asking: new AbortController(), match: Promise.resolve(undefined) }
      viewer.searchFor(typed)
    }
    if (typed === '') return
    const { asking, match } = search.current!
    search.current!.match = match
      .then(async (last = direction > 0 ? 0 : 1) => {
        const from = last + direction || (viewer.view.log?.totalLines ?? 1)
        const query = { ...viewer.job, words: typed, from, direction }
        const line = (await ask<number | null>('/find', query, { signal: asking.signal })) ?? undefined
        if (line !== undefined) viewer.goTo(line)
        return line
      })
      // The count says what is wrong.
      .catch(() => undefined)
  }

  useEffect(() => {
    const timer = setTimeout(() => typed !== viewer.view.words && find(1), TYPING_MS)
    return () => clearTimeout(timer)
  }, [typed])
  useEffect(() => (words ? keepCount(viewer, words, setFound) : setFound('')), [words])
  useEffect(() => () => search.current?.asking.abort(), [])

  return (
    <div class="search row fill" role="search">
      <input
        id="search"
        type="search"
        aria-label="Search the output"
        placeholder="Search the output"
        maxLength={LONGEST_WORDS}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && find(shiftKey ? -1 : 1)}
      />
      <button aria-label="Previous match" title="Previous match (Shift+Enter)" onClick={() => find(-1)}>
        ↑
      </button>
      <button aria-label="Next match" title="Next match (Enter)" onClick={() => find(1)}>
        ↓
      </button>
      <small class="found" aria-live="polite">
        {found}
      </small>
    </div>
  )
}
