// A service's whole life under a large load, from the first start to the end of teardown.
import assert from 'node:assert/strict'
import type { Plugin } from '@deepseek-ai/cordis'
import type { JobOutcome } from '@deepseek-ai/dsh-jobs'
import StockJobs from '@deepseek-ai/dsh-jobs-local'
import OurJobs from '../../src/harness/index.ts'
import { newHost, type BenchHost } from './host.ts'
import { medians, microsEach, type Row, type Sample } from './measure.ts'

interface Load {
  work: string
  target?: number
  owners: number
  jobsEach: number
  rounds: number
  run(host: BenchHost): unknown
  /** The owners are disposed of one by one, before the service is. */
  ownersLeaveFirst?: true
}

async function oneJobEachInTurn(host: BenchHost): Promise<void> {
  for (const owner of host.owners) await host.cycle(1, [owner])
}

function hundredLiveEach({ ctx, owners }: BenchHost): void {
  for (let count = 0; count < 100; count++) {
    for (const owner of owners) {
      const { promise: done, resolve } = Promise.withResolvers<JobOutcome>()
      const cancel = (): void => resolve({ status: 'killed' })
      ctx.jobs.start({ kind: 'bash', label: 'make', owner, run: () => ({ cancel, done }) })
    }
  }
}

const MANY_OWNERS = { owners: 3000, jobsEach: 1, rounds: 5 }

const LOADS: Load[] = [
  { ...MANY_OWNERS, work: '3,000 owners that each ran one job', target: 1.5, run: oneJobEachInTurn },
  {
    ...MANY_OWNERS,
    work: 'The same, and they leave before the service',
    target: 1.5,
    run: oneJobEachInTurn,
    ownersLeaveFirst: true,
  },
  {
    ...MANY_OWNERS,
    work: 'The same, with all the jobs live at once',
    target: 1.5,
    run: (host) => host.cycle(3000),
  },
  {
    owners: 10,
    jobsEach: 100,
    rounds: 25,
    work: '10 owners with 100 live jobs each',
    target: 2,
    run: hundredLiveEach,
  },
]

const lifeOf =
  (backend: unknown, load: Load): Sample =>
  async () => {
    const host = await newHost(backend, { maxConcurrentJobsPerOwner: load.jobsEach }, load.owners)
    const { jobs, registry } = host.ctx
    const service = [...registry.get(backend as Plugin)!.fibers][0]!
    const micros = await microsEach(load.owners * load.jobsEach, async () => {
      await load.run(host)
      for (const owner of load.ownersLeaveFirst ? host.owners : []) await owner.dispose()
      await service.dispose()
    })
    assert.deepEqual(jobs.list(host.owners.at(-1)), [], 'the teardown has ended')
    return micros
  }

export async function* growth(): AsyncGenerator<Row> {
  for (const load of LOADS) {
    const [ours, against] = await medians(load.rounds, lifeOf(OurJobs, load), lifeOf(StockJobs, load))
    yield { work: `${load.work}, against stock`, target: load.target, unit: 'µs', ours, against }
  }
}
