import type { VNode } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { HistoryRecord } from '../../core/observe/record.ts'
import { printable } from '../../text/terminal.ts'
import type { HistorySlice } from '../protocol.ts'
import { ask, Refusal, repeat, sleep, TYPING_MS, untilVisible } from './api.ts'
import { filterKeyOf } from './choice.ts'
import { count } from './format.ts'
import { keyOf, unheard, type Job } from './job.ts'
import { Jobs, type ViewProps } from './Jobs.tsx'
import type { Place } from './place.ts'
import type { Registry } from './registry.ts'

const PAGE_ROWS = 200
const SHORTEST_REST_MS = 2000
/** Bounds the share of a core that an open History costs the host. */
const REST_FACTOR = 10

interface Answer {
  slice?: HistorySlice
  trouble?: string
  filterKey?: string
}

/** It is asked for again and again, since other harnesses write to it too. */
function useHistory(place: Place): Answer {
  const [answer, setAnswer] = useState<Answer>({})
  const latest = useRef(place)
  latest.current = place
  const filterKey = filterKeyOf(place)
  useEffect(
    () =>
      repeat(async (signal) => {
        // Each answer costs the host a thread, so one that is given up meanwhile is never asked for.
        if (latest.current.filter) await sleep(TYPING_MS)
        await untilVisible()
        const began = performance.now()
        const { filter, owner, show, offset, job, run } = latest.current
        const query = { filter, owner, show, offset, job, run, limit: String(PAGE_ROWS) }
        try {
          setAnswer({ slice: await ask<HistorySlice>('/history', query, { signal }), filterKey })
        } catch (error) {
          if (error instanceof Refusal) setAnswer({ trouble: error.message, filterKey })
        }
        return Math.max(SHORTEST_REST_MS, REST_FACTOR * (performance.now() - began))
      }),
    [filterKey],
  )
  return answer
}

/** The registry knows more of a job that it still holds, and knows it sooner. */
function jobOf(record: HistoryRecord, { jobs, connection }: Registry): Job {
  const { title, folder, reason, unread } = record
  const held = jobs.get(keyOf(record))
  if (held) return { title, folder, reason, unread, ...held, ownerKey: undefined }
  return connection === 'live' ? record : unheard(record)
}

function Pager({ slice, go }: { slice: HistorySlice } & Pick<ViewProps, 'go'>): VNode {
  const { offset, total, records } = slice
  const turn = (name: string, to: number): VNode => (
    <button
      disabled={to < 0 || to >= total}
      onClick={() => go({ offset: String(to || ''), job: '', run: '' })}
    >
      {name}
    </button>
  )
  return (
    <nav class="below" aria-label="Pages">
      <span>
        {count(offset + 1)}–{count(offset + records.length)} of {count(total)}
      </span>
      {turn('Newer', offset - PAGE_ROWS)}
      {turn('Older', offset + PAGE_ROWS)}
    </nav>
  )
}

export function History({ registry, place, go }: ViewProps): VNode {
  const { slice, trouble, filterKey } = useHistory(place)
  const jobs = useMemo(() => slice?.records.map((record) => jobOf(record, registry)) ?? [], [slice, registry])
  const isHeard = registry.connection === 'live'
  const counts =
    slice && (isHeard ? slice.counts : { ...slice.counts, running: 0, unknown: slice.counts.running })
  const noneYet = place.owner ? 'This chat has no job history.' : 'No job history yet.'
  const whyNone = place.filter || place.show ? 'No job matches the filter.' : noneYet
  const whyUnknown = registry.connection === 'reconnecting' ? 'Not connected.' : 'Loading…'
  return (
    <Jobs
      {...{ registry, place, go, jobs, counts, filterKey }}
      whyEmpty={slice ? whyNone : printable(trouble ?? whyUnknown)}
    >
      {slice && slice.total > 0 && <Pager slice={slice} go={go} />}
    </Jobs>
  )
}
