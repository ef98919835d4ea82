// Real shell jobs in two real harnesses: one as it ships, and one with this package and its default rows.
import { setTimeout as sleep } from 'node:timers/promises'
import { readHistory } from '../../src/journal/index.ts'
import { configure, prepareHome, removeFolder, scratchFolder } from '../harness/install.ts'
import { launch } from '../harness/launch.ts'
import { startPuppet } from '../harness/puppet.ts'
import { inBackground, inNode, SHELL } from '../harness/shell.ts'
import { connect } from '../harness/web-client.ts'
import { medians, type Row, type Sample } from './measure.ts'

/** What one side has put off must not be charged to the other. */
const REST_MS = 500

const PRINT_100_MB = inNode(
  `const lines = ('x'.repeat(99) + '\\n').repeat(1000); stream.Readable.from(Array(1000).fill(lines)).pipe(process.stdout)`,
)

const LOADS = [
  { work: '200 real shell jobs', command: 'echo hello', count: 200, rounds: 15, target: 1.05 },
  { work: 'A job that prints 100 MB', command: PRINT_100_MB, count: 1, rounds: 25, target: 1.25 },
]

interface Side {
  timing(command: string, count: number): Sample
  stop(): Promise<void>
}

async function sideIn(home: string): Promise<Side> {
  configure(home, 'web', [{ insert: [{ id: 'driver', name: import.meta.resolve('./driver.mjs') }] }])
  const model = await startPuppet()
  const harness = launch(home, 'web', model.url)
  const web = await connect(harness)
  let sessions = 0
  return {
    timing: (command, count) => async () => {
      // A new Session each time, since stock slows down as a Session's finished jobs pile up.
      const session = `bench-${++sessions}`
      await web.createSession(session)
      await sleep(REST_MS)
      const load = JSON.stringify({ shell: SHELL, args: inBackground(command), count })
      const answer = await web.command(session, `/time ${load}`)
      if (answer?.kind !== 'success')
        throw new Error(`a job failed: ${answer?.text}\n${harness.output.stderr}`)
      return Number(answer.text)
    },
    async stop() {
      await harness.stop()
      model.close()
    },
  }
}

export async function* realJobs(): AsyncGenerator<Row> {
  const homes = [await prepareHome('web'), scratchFolder()] as const
  const [installed, stock] = [await sideIn(homes[0]), await sideIn(homes[1])]
  try {
    for (const { work, command, count, rounds, target } of LOADS) {
      const [ours, against] = await medians(
        rounds,
        installed.timing(command, count),
        stock.timing(command, count),
      )
      await sleep(REST_MS)
      const [latest] = readHistory({ file: `${homes[0]}/jobs-xstate/history.sqlite`, limit: 1 })
      if (!latest?.logBytes) throw new Error('the default rows kept no log')
      yield { work: `${work}, default install against stock`, target, unit: 'ms', ours, against }
    }
  } finally {
    await Promise.all([installed.stop(), stock.stop()])
    for (const home of homes) removeFolder(home)
  }
}
