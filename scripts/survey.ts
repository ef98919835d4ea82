// `npm run survey`: what real programs read as in the real harness, which of them the agent is told of, and which
// `maxStalledMs` stops.
import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { configure, prepareHome, removeFolder } from './harness/install.ts'
import { launch } from './harness/launch.ts'
import { startPuppet } from './harness/puppet.ts'
import { jobId } from './harness/shell.ts'
import { programs } from './survey/programs.ts'

const CONFIG = { maxConcurrentJobsPerOwner: 50, maxStalledMs: '3m' }
const NOTICES = { stallNoticeMs: '2m', silenceNoticeMs: '4m' }
const [READINGS, READING_INTERVAL_MS] = [20, 15_000]

const server = createServer({ headersTimeout: 0, requestTimeout: 0 }, (request, response) => {
  if (request.url === '/build') setInterval(() => randomBytes(1_000_000), 100).unref()
  if (request.url !== '/slow.tgz') return
  const timer = setInterval(() => response.write(Buffer.alloc(1024)), 1000)
  response.on('close', () => clearInterval(timer))
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const chosen = programs((server.address() as AddressInfo).port).filter(
  ({ needs }) => needs === undefined || spawnSync('which', [needs]).status === 0,
)

const home = await prepareHome('headless')
configure(home, 'headless', [
  { id: 'jobs-xstate', config: CONFIG },
  { id: 'jobs-xstate-agent', config: NOTICES },
])
const model = await startPuppet()
const harness = launch(home, 'headless', model.url)
cpSync(join(import.meta.dirname, 'survey/workspace'), harness.workspace, { recursive: true })

/** The status line, less its durations. */
async function readingOf(index: number): Promise<string> {
  const [text = ''] = await model.call('job_output', { job_id: jobId(index + 1) })
  return /\[status: (.*)]$/.exec(text)![1]!.replace(/^running, no output for \w+(, )?| after \w+$/g, '')
}

/** What each notice of ours said of the job. */
function noticesOf(index: number): string[] {
  const heading = new RegExp(`^${jobId(index + 1)} \\(.*\\): (.*no output.*)`, 'm')
  return model.told.flatMap((text) => heading.exec(text)?.[1] ?? [])
}

try {
  console.log(
    `${chosen.length} programs for five minutes, with ${JSON.stringify({ ...CONFIG, ...NOTICES })}\n`,
  )
  for (const { command } of chosen) await model.startJob(command)
  const readings = chosen.map((): string[] => [])
  for (let round = 0; round < READINGS; round++) {
    await sleep(READING_INTERVAL_MS)
    for (const [index, list] of readings.entries()) list.push((await readingOf(index)) || 'nothing')
  }
  for (const [index, { name }] of chosen.entries()) {
    const counts = Map.groupBy(readings[index]!, (reading) => reading)
    counts.delete('running')
    console.log(name.padEnd(38), [...counts].map(([reading, all]) => `${reading} ×${all.length}`).join(' | '))
    for (const notice of noticesOf(index)) console.log(' '.repeat(38), `told: ${notice}`)
  }
} finally {
  await harness.stop()
  model.close()
  server.close().closeAllConnections()
  removeFolder(home)
}
