// Real shell jobs in two real harnesses: one as it ships, and one with this package and its default rows.
//
// A short job's extra time is mostly two commits to the history, the harness's work on two more tools in each
// request, and the package's memory: on Linux each spawn copies the harness's page tables. A loud job pays for the
// memory that holds its burst.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { readHistory } from '../../src/journal.ts'
import { configure, prepareHome, removeFolder, scratchFolder } from '../harness/install.ts'
import { launch } from '../harness/launch.ts'
import { startPuppet } from '../harness/puppet.ts'
import { inBackground, inNode, jobId, SHELL } from '../harness/shell.ts'
import { connect } from '../harness/web-client.ts'
import { medians, microsEach, type Row, type Sample } from './measure.ts'

/** What one side has put off must not be charged to the other. */
const REST_MS = 500
const AFTER_BURST_MS = 2000

const MANY = { command: 'echo hello', count: 200, restMs: 0 }
const LOUD = {
  command: inNode(
    `const lines = ('ok ✓ ' + 'x'.repeat(92) + '\\n').repeat(1000); stream.Readable.from(Array(1000).fill(lines)).pipe(process.stdout)`,
  ),
  count: 1,
  restMs: AFTER_BURST_MS,
}

type Load = typeof MANY

/** A shared machine's speed drifts within seconds, so the two sides take turns of this many jobs. */
const TURN = 10

interface Player {
  /** The model starts each job and then reads it, and takes no time to think. */
  run(command: string, count: number): Promise<void>
  stop(): Promise<void>
}

async function playerIn(home: string): Promise<Player> {
  const model = await startPuppet()
  const harness = launch(home, 'headless', model.url)
  await model.listen()
  let started = 0
  return {
    async run(command, count) {
      for (let done = 0; done < count; done++) {
        await model.startJob(command)
        const [answer] = await model.call('job_output', { job_id: jobId(++started), wait: true })
        if (!answer?.includes('exit code: 0')) throw new Error(`a job failed: ${answer?.slice(-500)}`)
      }
    },
    async stop() {
      await harness.stop()
      model.close()
    },
  }
}

/** The mean time of a load in each home, in milliseconds. Each round has new harnesses. */
async function meansByModel(
  homes: string[],
  { command, count, restMs }: Load,
  rounds: number,
): Promise<number[]> {
  const totals = homes.map(() => 0)
  const sides = [...homes.keys()]
  for (let round = 0; round < rounds; round++) {
    const players = await Promise.all(homes.map(playerIn))
    await sleep(REST_MS)
    for (let turn = 0; turn * TURN < count; turn++) {
      for (const side of (round + turn) % 2 ? sides : sides.toReversed()) {
        totals[side]! += await microsEach(rounds, () => players[side]!.run(command, Math.min(TURN, count)))
        await sleep(restMs)
      }
    }
    await Promise.all(players.map((player) => player.stop()))
  }
  return totals.map((micros) => micros / 1000)
}

function requireLog(home: string): void {
  const [latest] = readHistory({ file: join(home, 'jobs-xstate/history.sqlite'), limit: 1 })
  if (!latest?.logBytes) throw new Error('the default rows kept no log')
}

export async function* realJobs(): AsyncGenerator<Row> {
  const [installed, stock] = [await prepareHome('headless'), scratchFolder()]
  for (const [work, load, rounds, target] of [
    ['200 real shell jobs', MANY, 12, 1.05],
    ['A job that prints 100 MB', LOUD, 16, 1.25],
  ] as const) {
    const [ours, against] = (await meansByModel([installed, stock], load, rounds)) as [number, number]
    requireLog(installed)
    yield { work: `${work}, default install against stock`, target, unit: 'ms', ours, against }
  }
  for (const home of [installed, stock]) removeFolder(home)
}

async function withDriver(home: string): Promise<{ timing(load: Load): Sample; stop(): Promise<void> }> {
  configure(home, 'web', [{ insert: [{ id: 'driver', name: import.meta.resolve('./driver.mjs') }] }])
  const model = await startPuppet()
  const harness = launch(home, 'web', model.url)
  const web = await connect(harness)
  let sessions = 0
  return {
    timing:
      ({ command, count, restMs }) =>
      async () => {
        // A new Session each time, since stock slows down as a Session's finished jobs pile up.
        const session = `bench-${++sessions}`
        await web.createSession(session)
        await sleep(Math.max(REST_MS, restMs))
        const load = JSON.stringify({ shell: SHELL, args: inBackground(command), count })
        const answer = await web.command(session, `/time ${load}`)
        if (answer?.kind !== 'success') throw new Error(`a job failed: ${answer?.text}`)
        return Number(answer.text)
      },
    async stop() {
      await harness.stop()
      model.close()
      removeFolder(home)
    },
  }
}

/** The worst case: nothing but the stock tools, called back to back. */
export async function* bareTools(): AsyncGenerator<Row> {
  const home = await prepareHome('web')
  const [installed, stock] = [await withDriver(home), await withDriver(scratchFolder())]
  try {
    for (const [work, load] of [
      ['200 real shell jobs', MANY],
      ['A job that prints 100 MB', LOUD],
    ] as const) {
      const [ours, against] = await medians(15, installed.timing(load), stock.timing(load))
      await sleep(AFTER_BURST_MS)
      requireLog(home)
      yield { work: `${work} with no model's turns, against stock`, unit: 'ms', ours, against }
    }
  } finally {
    await Promise.all([installed.stop(), stock.stop()])
  }
}
