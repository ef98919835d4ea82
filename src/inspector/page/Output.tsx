import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Tail } from '../protocol.ts'
import { ask } from './api.ts'
import type { Job } from './registry.ts'
import { Screen } from './screen.tsx'

const POLL_MS = 250

/** Asks again only after each answer, so a slow browser slows nothing but itself. */
function useTail({ id, removed }: Job): VNode[] | undefined {
  const [views, setViews] = useState<VNode[]>()
  useEffect(() => {
    const screen = new Screen()
    let [watching, from] = [!removed, 0]
    async function follow(): Promise<void> {
      while (watching) {
        const tail = await ask<Tail>('/output', { id, from: String(from) }).catch(() => undefined)
        if (tail) {
          for (const passage of tail.passages) screen.add(passage)
          if (tail.result) screen.add({ text: tail.result, channel: 'result' })
          if (tail.ended) screen.end()
          if (from === 0 || tail.next > from || tail.ended) setViews(screen.views)
          from = tail.next
          if (tail.ended) return
        }
        await new Promise((resolve) => setTimeout(resolve, tail ? POLL_MS : 1000))
      }
    }
    void follow()
    return () => void (watching = false)
  }, [id, removed])
  return views
}

function whyEmpty({ finishedAt, collected }: Job): string {
  if (finishedAt === undefined) return 'No output yet.'
  return collected ? 'No output is kept. The model has read any result.' : 'No output.'
}

export function Output({ job }: { job: Job }): VNode {
  const views = useTail(job)
  const screen = useRef<HTMLDivElement>(null)
  const [following, setFollowing] = useState(true)
  useLayoutEffect(() => {
    if (following) screen.current!.scrollTop = screen.current!.scrollHeight
  }, [views, following])
  return (
    <section class="card output">
      <h2>
        Output <small>Watching takes nothing from the model</small>
        {!following && <button onClick={() => setFollowing(true)}>Follow</button>}
      </h2>
      <div
        class="screen"
        ref={screen}
        tabIndex={0}
        role="region"
        aria-label="Output"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
          setFollowing(scrollHeight - scrollTop - clientHeight < 8)
        }
      >
        {views?.length === 0 ? <p class="empty">{whyEmpty(job)}</p> : views}
      </div>
    </section>
  )
}
