// The page's copy of a part of the history.
import { useEffect, useRef, useState } from 'preact/hooks'
import type { HistoryRecord } from '../../core/observe/record.ts'
import type { HistorySlice } from '../protocol.ts'
import { ask, Refusal, sleep, TYPING_MS, type Query } from './api.ts'
import { repeat } from './repeat.ts'
import { keyOf, unheard, type Job } from './job.ts'
import type { Registry } from './registry.ts'

const SHORTEST_REST_MS = 2000
/** Bounds the share of a core that an open page costs the host. */
const REST_FACTOR = 10

interface Answer {
  slice?: HistorySlice
  trouble?: string
  /** Of the question that it answers. */
  key?: string
}

/** It is asked for again and again, since other harnesses write to it too, and at once when `key` changes. */
export function useSlice(key: string, queryOf: (isFirst: boolean) => Query): Answer {
  const [answer, setAnswer] = useState<Answer>({})
  const latest = useRef(queryOf)
  latest.current = queryOf
  useEffect(() => {
    if (key === '') return setAnswer({})
    let isFirst = true
    return repeat(async (signal) => {
      // Each answer costs the host a thread, so one that is given up meanwhile is never asked for.
      if (latest.current(isFirst).filter) await sleep(TYPING_MS)
      const began = performance.now()
      try {
        setAnswer({ slice: await ask<HistorySlice>('/history', latest.current(isFirst), { signal }), key })
        isFirst = false
      } catch (error) {
        if (error instanceof Refusal) setAnswer({ trouble: error.message, key })
      }
      return Math.max(SHORTEST_REST_MS, REST_FACTOR * (performance.now() - began))
    })
  }, [key])
  return answer
}

/** The registry knows more of a job that it still holds, and knows it sooner. */
export function jobOf(record: HistoryRecord, { jobs, connection }: Registry): Job {
  const { title, folder, chat, chatTitle, reason, unread } = record
  const held = jobs.get(keyOf(record))
  if (held) return { title, folder, chat, chatTitle, reason, unread, ...held }
  return connection === 'live' ? record : unheard(record)
}
