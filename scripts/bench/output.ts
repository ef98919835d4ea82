// The ring, through `ctx.jobs` on a simulated host with the ring API. No stock backend with a ring installs.
//
// An append misses its target because the log counts the appended lines.
import type { JobHandle } from '../../src/core.ts'
import RingJobs from '../../src/harness/ring/plugin.ts'
import { contextWith } from './host.ts'
import { medians, microsEach, type Row, type Sample } from './measure.ts'

const BATCH = 20_000

async function fullRing(retainBytes: number, chunk: string): Promise<{ append: Sample; readNewest: Sample }> {
  const jobs = (await contextWith(RingJobs, { retainBytes })).jobs as unknown as RingJobs
  jobs.events.subscribe({ owners: 'all' }, () => {})
  let append!: JobHandle['append']
  const id = jobs.start({
    kind: 'bash',
    label: 'make',
    run(handle) {
      append = handle.append
      return { cancel() {}, done: new Promise(() => {}) }
    },
  })
  for (let bytes = 0; bytes <= retainBytes; bytes += chunk.length) append(chunk)
  return {
    append: () =>
      microsEach(BATCH, () => {
        for (let count = 0; count < BATCH; count++) append(chunk)
      }),
    readNewest() {
      const from = jobs.get(id).output.total - 1
      return microsEach(1000, () => {
        for (let count = 0; count < 1000; count++) jobs.readAt(id, from)
      })
    },
  }
}

export async function* output(): AsyncGenerator<Row> {
  const line = `${'x'.repeat(79)}\n`
  const baseline: Sample = () =>
    microsEach(BATCH, () => {
      const sizes: number[] = []
      for (let count = 0; count < BATCH; count++) sizes.push(Buffer.byteLength(line))
      return sizes
    })
  const [append, floor] = await medians(100, (await fullRing(262_144, line)).append, baseline)
  yield {
    work: 'Append of an 80-byte line, against byteLength and a push',
    target: 10,
    unit: 'ns',
    ours: append * 1000,
    against: floor * 1000,
  }

  const [large, small] = [await fullRing(262_144, 'x'), await fullRing(64, 'x')]
  for (const [name, call] of [
    ['Append', 'append'],
    ['Reading the newest chunk', 'readNewest'],
  ] as const) {
    const [ours, against] = await medians(100, large[call], small[call])
    yield {
      work: `${name} with 262,144 chunks kept, against 64`,
      target: 2,
      unit: 'ns',
      ours: ours * 1000,
      against: against * 1000,
    }
  }
}
