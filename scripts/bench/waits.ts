// What waits cost on jobs that print faster than any search can read.
import { setTimeout as sleep } from 'node:timers/promises'
import { createJobRegistry, searchLog, waitForJobs, type JobRegistry, type JobSpec } from '../../src/core.ts'
import { BUDGET_BYTES } from '../../src/logs/write/memory.ts'
import { heapBytes, type Row } from './measure.ts'

const MIB = 2 ** 20
const LOUD = { jobs: 8, forMs: 6000, everyMs: 5, bytes: 64 * 1024 }
const LOG = '\x1b[32m✓\x1b[0m compiled src/pages/product.ts in 12 ms\n'.repeat(160_000)

function loud(line: string): JobSpec {
  return {
    kind: 'loud',
    label: 'yes',
    run({ append }) {
      const { promise: done, resolve } = Promise.withResolvers<{ status: 'killed' }>()
      // A string of its own each time, as from a pipe.
      const timer = setInterval(() => append(Buffer.alloc(LOUD.bytes, line).toString()), LOUD.everyMs)
      return { cancel: () => (clearInterval(timer), resolve({ status: 'killed' })), done }
    },
  }
}

async function mostHeld(line: string, waits: number): Promise<number> {
  const jobs = createJobRegistry()
  const ids = Array.from({ length: LOUD.jobs }, () => jobs.start(loud(line)))
  const before = await heapBytes()
  const waiting = Array.from({ length: waits }, () =>
    waitForJobs(jobs, ids, { pattern: 'never', timeoutMs: LOUD.forMs }),
  )
  let most = 0
  for (const end = performance.now() + LOUD.forMs; performance.now() < end; await sleep(250))
    most = Math.max(most, (await heapBytes()) - before)
  await Promise.all(waiting)
  await jobs.dispose()
  return most / MIB
}

async function timeOf(work: (jobs: JobRegistry, id: string) => Promise<unknown>): Promise<number> {
  const jobs = createJobRegistry({ retainBytes: 16 * MIB })
  const run: JobSpec['run'] = ({ append }) => (
    append(`${LOG}ready\n`),
    { cancel() {}, done: new Promise(() => {}) }
  )
  const id = jobs.start({ kind: 'log', label: 'build', run })
  const began = performance.now()
  await work(jobs, id)
  return performance.now() - began
}

export async function* waits(): AsyncGenerator<Row> {
  for (const [name, line, count] of [
    ['One wait on eight jobs like yes', 'y\n', 1],
    ['Twenty such waits', 'y\n', 20],
    ['Twenty on lines that never end', 'y', 20],
  ] as const)
    yield {
      work: `${name}: most held, against the budget`,
      unit: 'MiB',
      ours: await mostHeld(line, count),
      against: BUDGET_BYTES / MIB,
    }
  const against = await timeOf((jobs, id) => searchLog(jobs, id, { pattern: 'ready' }))
  const ours = await timeOf((jobs, id) => waitForJobs(jobs, [id], { pattern: 'ready', latest: true }))
  yield { work: 'A wait on an 8 MiB log, against a search of it', unit: 'ms', ours, against }
}
