// The registry alone: both backends in one process, with ten owners, taking turns after a warm-up. In a CPU
// profile of 200,000 jobs, XState took 46% of the time, Cordis's service proxies 26%, this package's
// code 13%, garbage collection 8%, and the async context that ties processes to jobs 2%.
import { COMPLETED, ours, stock, type BenchHost } from './host.ts'
import { heapBytes, medians, microsEach, repeating, type Row, type Sample } from './measure.ts'

const HISTORY = 20_000
const BATCH = 50

const cycling = (host: BenchHost): Promise<number> => microsEach(BATCH, () => host.cycle(BATCH))

/** A new registry each time, because the stock backend cannot forget a job. */
export const withNoHistory =
  (create: () => Promise<BenchHost>): Sample =>
  async () =>
    cycling(await create())

export async function* lifecycle(): AsyncGenerator<Row> {
  const [us, them] = await medians(300, withNoHistory(ours), withNoHistory(stock))
  yield {
    work: 'Start to settlement, no history, against stock',
    target: 1,
    unit: 'µs',
    ours: us,
    against: them,
  }
}

export async function* history(): AsyncGenerator<Row> {
  const hosts = [await ours(), await stock()] as const
  for (const host of hosts) await host.cycle(HISTORY - host.owners.length)
  const listing = ({ ctx, owners }: BenchHost): Sample =>
    repeating(owners.length, (index) => ctx.jobs.list(owners[index]))
  const [ourList, theirList] = await medians(15, listing(hosts[0]), listing(hosts[1]))
  const [us, them, empty] = await medians(
    40,
    () => cycling(hosts[0]),
    () => cycling(hosts[1]),
    withNoHistory(ours),
  )
  yield {
    work: 'The same with 20,000 finished jobs, against stock',
    target: 0.5,
    unit: 'µs',
    ours: us,
    against: them,
  }
  yield {
    work: 'The same, against our own time with none',
    target: 1.25,
    unit: 'µs',
    ours: us,
    against: empty,
  }
  yield {
    work: 'list with 20,000 finished jobs, against stock',
    target: 0.2,
    unit: 'µs',
    ours: ourList,
    against: theirList,
  }
}

export async function* calls(): AsyncGenerator<Row> {
  for (const method of ['get', 'read', 'kill'] as const) {
    // Each job is met once, so that every kill is a first kill.
    const calling = (host: BenchHost) => async (): Promise<number> => {
      const jobs = Array.from({ length: BATCH }, (_, index) => host.start(host.owners[index % 10]!))
      const micros = await repeating(BATCH, (index) =>
        host.ctx.jobs[method](jobs[index]!.id, jobs[index]!.owner),
      )()
      for (const job of jobs) job.finish(COMPLETED)
      return micros
    }
    const [us, them] = await medians(100, calling(await ours()), calling(await stock()))
    yield { work: `${method}, against stock`, target: 1, unit: 'µs', ours: us, against: them }
  }
}

export async function* heap(): AsyncGenerator<Row> {
  const COUNT = 3000
  const growth =
    (create: () => Promise<BenchHost>, fill: (host: BenchHost) => unknown) => async (): Promise<number> => {
      const host = await create()
      const before = await heapBytes()
      const kept = await fill(host)
      const bytes = ((await heapBytes()) - before) / COUNT
      for (const job of (kept ?? []) as ReturnType<BenchHost['start']>[]) job.finish(COMPLETED)
      host.ctx.jobs.list()
      return bytes
    }
  const finished = (host: BenchHost): unknown => host.cycle(COUNT)
  const live = (host: BenchHost): unknown =>
    Array.from({ length: COUNT }, (_, index) => host.start(host.owners[index % host.owners.length]!))
  const config = { maxConcurrentJobsPerOwner: COUNT }
  for (const [state, target, fill] of [
    ['finished', 1, finished],
    ['live', 2, live],
  ] as const) {
    const [us, them] = await medians(
      3,
      growth(() => ours(config), fill),
      growth(() => stock(config), fill),
    )
    yield { work: `Heap per ${state} job, against stock`, target, unit: 'B', ours: us, against: them }
  }
}

export async function* owners(): AsyncGenerator<Row> {
  const crowded = async (count: number): Promise<Sample> => {
    const host = await ours({ maxConcurrentJobsPerOwner: 11 }, count)
    for (const owner of host.owners) for (let live = 0; live < 10; live++) host.start(owner)
    let next = 0
    return () =>
      microsEach(BATCH, async () => {
        for (let done = 0; done < BATCH; done += 10) {
          next = (next + 10) % count
          await host.cycle(10, host.owners.slice(next, next + 10))
        }
      })
  }
  const [many, few] = await medians(200, await crowded(1000), await crowded(10))
  yield {
    work: 'A further job with 1,000 owners of 10 live jobs, against 10 owners',
    target: 2,
    unit: 'µs',
    ours: many,
    against: few,
  }
}
