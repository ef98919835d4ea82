// This backend beside the stock one, in real time, with a short quiet limit and an observer that never rests.
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { boot, emptyFolder, headless, release } from '../../support/real-harness.ts'
import { OUTPUTS } from '../../support/varied-output.mjs'

const PROGRAM = join(import.meta.dirname, '../../support/varied-output.mjs')
const OBSERVER = import.meta.resolve('../../support/observer.mjs')
const NAMES = Object.keys(OUTPUTS)
const STEPS = [0, 1, 2]

/** Each program runs twice: the first job is read after every step, the second only at its end. */
const JOBS = [...NAMES, ...NAMES].map((name, index) => ({ name, id: jobId(index + 1) }))

async function readsOn({ model, harness }) {
  cpSync(PROGRAM, join(harness.workspace, 'write.mjs'))
  for (const { name, id } of JOBS) await model.startJob(`node write.mjs ${name} ${id}`)
  const reads = []
  async function read({ name, id }, args) {
    const [told] = await model.call('job_output', { job_id: id, ...args })
    // The harness cuts the middle out of a long answer, where the note's length moves the cut, and stores it whole.
    const stored = /Full formatted result stored at: (\S+)\. /.exec(told)?.[1]
    const text = stored ? readFileSync(stored, 'utf8') : told
    reads.push([name, text.replace(/\S+dsh-subprocess-\S+-(std\w+\.log)/g, '$1')])
  }
  for (const step of STEPS) {
    release(harness, `step-${step}`)
    const hasWritten = ({ id }) => existsSync(join(harness.workspace, `${id}-wrote-${step}`))
    await expect.poll(() => JOBS.every(hasWritten)).toBe(true)
    await sleep(600)
    for (const job of JOBS.slice(0, NAMES.length)) await read(job)
  }
  release(harness, 'end')
  for (const job of JOBS) await read(job, { wait: true })
  return reads
}

test('the model gets the same bytes as on stock, apart from the status note', async () => {
  const capacity = { id: 'jobs', config: { maxConcurrentJobsPerOwner: JOBS.length } }
  const ourRun = await headless([
    capacity,
    { id: 'jobs-xstate', config: { quietAfterMs: 200 } },
    { insert: [{ id: 'observer', name: OBSERVER }] },
  ])
  const stockHome = emptyFolder()
  configure(stockHome, 'headless', [capacity])
  const [ours, stock] = await Promise.all([readsOn(ourRun), boot(stockHome, 'headless').then(readsOn)])

  const NOTE = /(?<=\[status: running), no output for [^\]]+(?=]$)/
  expect(ours.filter(([, text]) => NOTE.test(text)).length).toBeGreaterThan(NAMES.length)
  expect(ours.map(([name, text]) => [name, text.replace(NOTE, '')])).toEqual(stock)

  const unread = Object.fromEntries(ours.slice(-NAMES.length))
  expect(unread.large).toMatch(
    /error: the cause\n\[some output was dropped from memory; full output: stdout.log]/,
  )
  expect(unread.split).toContain('日本語😀')
  const observed = () => JSON.parse(readFileSync(join(ourRun.harness.workspace, 'observed.json'), 'utf8'))
  await expect.poll(() => observed()[jobId(NAMES.indexOf('split') + 1)]).toBe('日本語😀\n')
})
