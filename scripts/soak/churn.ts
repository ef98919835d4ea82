// Many jobs on owners that come and go, most of them well behaved.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { JobHandle, JobHooks, JobOutcome, JobSpec } from '../../src/core.ts'
import type RingJobs from '../../src/harness/ring/plugin.ts'
import { addAgent } from '../bench/host.ts'

const [OWNERS_AT_ONCE, ROUNDS_PER_OWNER] = [50, 10]

function fail(): never {
  throw new Error('on purpose')
}

interface Play {
  /** Left out for a job that runs until it is cancelled, or for ever. */
  outcome?: () => unknown
  cancel?: 'obeys' | 'ignores' | 'throws'
  spec?: Partial<JobSpec>
  then?: 'kill' | 'wait' | 'read'
}

const completed = (): JobOutcome => ({ status: 'completed', result: 'done' })

const PLAYS: Play[] = [
  { outcome: completed },
  { outcome: completed, then: 'read' },
  {
    outcome: completed,
    spec: { output: [{ read: (from) => ({ text: 'line\n', nextOffset: from + 5, lossy: false }) }] },
  },
  { outcome: completed, spec: { output: [{ read: fail }] } },
  { outcome: fail },
  { outcome: () => undefined },
  { spec: { run: fail } },
  { cancel: 'obeys', then: 'kill' },
  { cancel: 'ignores', then: 'kill' },
  { cancel: 'obeys', then: 'wait' },
  { cancel: 'throws', then: 'wait' },
]

function hooksOf({ outcome, cancel }: Play, handle: JobHandle | undefined): JobHooks {
  const { promise, resolve } = Promise.withResolvers<JobOutcome>()
  handle?.append('starting\n')
  if (outcome) resolve(Promise.resolve().then(outcome) as Promise<JobOutcome>)
  const stream = handle ? {} : { readOutput: () => 'line\n' }
  return {
    ...stream,
    done: promise,
    cancel: () => (cancel === 'throws' ? fail() : cancel === 'obeys' && resolve({ status: 'killed' })),
  }
}

export const CHURN_CONFIG = {
  maxConcurrentJobsPerOwner: 50,
  maxSettledJobsPerOwner: 40,
  quietAfterMs: 20,
  stopDeadlineMs: 10,
}

/** Starts at least `count` jobs on either API, and returns how many. Every wait listens to `signal`. */
export async function churn(ctx: Context, count: number, signal: AbortSignal): Promise<number> {
  const jobs = ctx.jobs as unknown as RingJobs
  const isRing = 'events' in jobs
  let [started, owners] = [0, 0]

  async function ownerLife(): Promise<void> {
    const agent = addAgent(ctx, `agent-${owners++}`)
    const owner = (isRing ? agent.id : agent) as string
    for (let round = 0; round < ROUNDS_PER_OWNER; round++) {
      const turns = PLAYS.map(async (play) => {
        const id = jobs.start({
          kind: 'bash',
          label: 'make',
          owner,
          run: (handle) => hooksOf(play, handle),
          ...play.spec,
        })
        started++
        if (play.then === 'kill') jobs.kill(id, owner, 'enough')
        else if (play.then) await jobs.wait(id, 1, owner, signal)
        if (play.then === 'read') jobs.read(id, owner)
      })
      for (const turn of await Promise.allSettled(turns)) {
        if (turn.status === 'rejected' && (turn.reason as Error).message !== 'on purpose') throw turn.reason
      }
    }
    await agent.dispose()
  }

  // The registry's own timers would let the process exit while a teardown waits for its stop deadline.
  const keepAlive = setInterval(() => {}, 1000)
  await Promise.all(
    Array.from({ length: OWNERS_AT_ONCE }, async () => {
      while (started < count) await ownerLife()
    }),
  )
  clearInterval(keepAlive)
  await sleep(10)
  return started
}
