// `npm run soak`, under a heap cap: load of every kind must leave nothing behind.
import assert from 'node:assert/strict'
import { getEventListeners, setMaxListeners } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { queryObjects } from 'node:v8'
import { Actor } from 'xstate'
import type { JobHandle, JobHooks, JobOutcome } from '../src/core.ts'
import { JobOutput } from '../src/core/output/job-output.ts'
import CallbackJobs from '../src/harness/callback/plugin.ts'
import RingJobs from '../src/harness/ring/plugin.ts'
import { addAgent, contextWith } from './bench/host.ts'
import { heapBytes } from './bench/measure.ts'
import { churn, CHURN_CONFIG } from './soak/churn.ts'

const MIB = 2 ** 20
const TIME_LIMIT_MS = 10 * 60_000
/** Compiled code and the engine's own caches move the heap by about this much. */
const HEAP_TOLERANCE = 2 * MIB
/** A registry, and the one shard that the churn's owners need. */
const ACTORS_PER_HOST = 2

const Timeout = setTimeout(() => assert.fail('the soak ran out of time'), TIME_LIMIT_MS).unref().constructor
const { signal } = new AbortController()
setMaxListeners(0, signal)

const hosts = [
  await contextWith(RingJobs, CHURN_CONFIG),
  await contextWith(CallbackJobs, CHURN_CONFIG),
] as const
let warnings = 0
for (const ctx of hosts) ctx.logger.warn = () => void warnings++

/** What is still reachable after a full collection. */
const counts = (): Record<string, number> => ({
  actors: queryObjects(Actor, { format: 'count' }),
  jobs: queryObjects(JobOutput, { format: 'count' }),
  timers: queryObjects(Timeout, { format: 'count' }),
  listeners: getEventListeners(signal, 'abort').length,
})

async function throughOneJob(
  write: (append: JobHandle['append'], read: () => void) => Promise<void> | void,
): Promise<string> {
  const jobs = hosts[0].jobs as unknown as RingJobs
  const agent = addAgent(hosts[0], 'writer')
  const { promise: done, resolve } = Promise.withResolvers<JobOutcome>()
  let handle!: JobHandle
  const run = (given: JobHandle): JobHooks => {
    handle = given
    return { done, cancel: () => resolve({ status: 'killed' }) }
  }
  const id = jobs.start({ kind: 'bash', label: 'yes', owner: agent.id, run })
  await write(handle.append, () => void jobs.read(id, agent.id))
  const { total, earliest } = jobs.get(id, agent.id).output
  const held = (await heapBytes()) - baseline.heap
  assert.ok(held < HEAP_TOLERANCE, `the live job holds ${held} bytes`)
  await agent.dispose()
  return `${total} bytes written, ${total - earliest} kept`
}

const PHASES: Record<string, () => Promise<string>> = {
  async 'A million jobs'() {
    const [ring, callbacks] = [await churn(hosts[0], 500_000, signal), await churn(hosts[1], 500_000, signal)]
    return `${ring} on the ring API, ${callbacks} on the callback API, ${warnings} warnings`
  },
  '1 GiB through one job': () =>
    throughOneJob(async (append, read) => {
      for (let line = 0; line < (1024 * MIB) / 128; line++) {
        append(String(line).padEnd(128))
        if (line % 100_000 === 0) await nextTurn(read())
      }
    }),
  'One chunk of 100 MiB': () =>
    throughOneJob((append) => append(Buffer.alloc(100 * MIB, 'chunk ').toString())),
}

for (const ctx of hosts) await churn(ctx, 20_000, signal)
const baseline = { counts: counts(), heap: await heapBytes() }
console.log(`After warm-up: heap ${(baseline.heap / MIB).toFixed(1)} MiB, ${JSON.stringify(baseline.counts)}`)
assert.deepEqual(
  [baseline.counts.actors, baseline.counts.jobs],
  [hosts.length * ACTORS_PER_HOST, 0],
  'only the registries are left',
)

for (const [name, run] of Object.entries(PHASES)) {
  const start = performance.now()
  const summary = await run()
  const [left, heap] = [counts(), await heapBytes()]
  const seconds = ((performance.now() - start) / 1000).toFixed(0)
  console.log(
    `${name}: ${summary}; ${seconds} s\n  heap ${(heap / baseline.heap).toFixed(2)}× its start, ${JSON.stringify(left)}`,
  )
  assert.deepEqual(left, baseline.counts)
  assert.ok(heap - baseline.heap < HEAP_TOLERANCE, `the heap grew by ${heap - baseline.heap} bytes`)
}
