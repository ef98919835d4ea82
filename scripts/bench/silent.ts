// What it costs to follow silent jobs: all of this process's CPU time, with the sampler's worker, and on Windows
// its reader.
//
// Under Wine 10 the idle servers took 0.41% of a core, or 0.62% with `quietAfterMs` at 1 s, and the port waits
// 3.5%. That leaves out the work of Wine's own server, which on Windows would be the reader's.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { createJobRegistry, waitForJobs, type JobRegistryOptions, type JobSpec } from '../../src/core.ts'
import { internalsOf } from '../../src/core/observe/types.ts'
import { canSample } from '../../src/processes/read.ts'
import { ownReaders } from '../own-readers.ts'
import type { Row } from './measure.ts'

const JOBS = 100
/** Half the longest interval between samples. A window that began with one would hold one more or fewer by chance. */
const OFFSET_MS = 7500
const WINDOW_MS = 120_000

const IS_WINDOWS = process.platform === 'win32'

const inShell = (command: string): string[] => ['sh', '-c', `${command}; exit`]
const inNode = (program: string): string[] =>
  IS_WINDOWS ? [process.execPath, '-e', program] : inShell(`"${process.execPath}" -e "${program}"`)

const SLEEPER = inShell('echo started; sleep 600')
const SERVER = inNode(`net.createServer().listen(0, '127.0.0.1', () => console.log('ready'))`)
const TICKER = inNode('setInterval(() => {}, 1000)')

/** Both pass early in the window, and they leave the interval between samples as it is. */
const NOTICES = { stallNoticeMs: 60_000, silenceNoticeMs: 60_000, hear() {} }

const shell = ([program, ...args]: string[]): JobSpec => ({
  kind: 'bash',
  label: args.join(' '),
  run({ append }) {
    const child = spawn(program!, args, { detached: !IS_WINDOWS })
    child.stdout.setEncoding('utf8').on('data', append)
    return {
      cancel: () => process.kill(IS_WINDOWS ? child.pid! : -child.pid!),
      done: once(child, 'close').then(() => ({ status: 'killed' })),
    }
  },
})

function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  const [reader] = IS_WINDOWS ? ownReaders() : []
  return (user + system) / 1000 + (reader?.cpuMs ?? 0)
}

async function cpuDuring(name: string, percent: number, work: () => Promise<unknown>): Promise<Row> {
  const [before, start] = [cpuMs(), performance.now()]
  await work()
  return {
    work: `${name}, against ${percent}% of a core`,
    target: 1,
    unit: 'ms',
    ours: cpuMs() - before,
    against: ((performance.now() - start) * percent) / 100,
  }
}

/** Once every job's activity is known. */
async function costOf(
  name: string,
  command: string[],
  activity: string,
  options: JobRegistryOptions,
): Promise<Row> {
  const jobs = createJobRegistry({ maxConcurrentJobsPerOwner: JOBS, ...options })
  internalsOf(jobs.monitor).listenToStalls(NOTICES)
  for (let count = 0; count < JOBS; count++) jobs.start(shell(command))
  try {
    const deadline = performance.now() + 180_000
    while (jobs.monitor.jobs().some((job) => job.activity !== activity)) {
      if (performance.now() > deadline) throw new Error(`the jobs never all read as ${activity}`)
      await sleep(1000)
    }
    await sleep(OFFSET_MS)
    return await cpuDuring(`${JOBS} silent ${name}`, 1, () => sleep(WINDOW_MS))
  } finally {
    await jobs.dispose()
  }
}

export async function* silent(): AsyncGenerator<Row> {
  if (!canSample) return
  yield costOf('Node servers', SERVER, 'listening', {})
  if (IS_WINDOWS) {
    yield costOf('Node servers with quietAfterMs at 1s', SERVER, 'listening', { quietAfterMs: '1s' })
    return
  }
  yield costOf('shells in sleep', SLEEPER, 'sleeping', {})
  yield costOf('Node programs that tick', TICKER, 'ticking', {})
  yield costOf('shells with quietAfterMs at 1s', SLEEPER, 'sleeping', { quietAfterMs: '1s' })
}

/** Each job listens on another port than the one that is waited for. The worker's start is not counted. */
export async function* portWaits(): AsyncGenerator<Row> {
  if (!canSample) return
  const jobs = createJobRegistry()
  const ids = Array.from({ length: 5 }, () => jobs.start(shell(SERVER)))
  try {
    await waitForJobs(jobs, ids, { pattern: 'ready', all: true })
    await jobs.monitor.findProcesses(ids)
    yield await cpuDuring('Five waits for a port', 5, () =>
      Promise.all(ids.map((id) => waitForJobs(jobs, [id], { port: 1, timeoutMs: 20_000 }))),
    )
  } finally {
    await jobs.dispose()
  }
}
