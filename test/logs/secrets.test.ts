// Where secrets are masked. `test/text/secrets.test.ts` has what counts as one.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { searchLog, waitForJobs } from '../../src/core.ts'
import { readHistory } from '../../src/journal.ts'
import { folderOf } from '../../src/logs/layout.ts'
import { logOf as jobLogOf } from '../../src/logs/write/job-log.ts'
import { writeNow } from '../../src/logs/write/queue.ts'
import { agentHost, APIS } from '../support/agent-host.ts'
import { command } from '../support/commands.ts'
import { cli, execute, journalled, logOf, written } from '../support/history.ts'
import { flush, registry } from '../support/producer.ts'
import { emptyFolder } from '../support/real-harness.ts'
import { check } from '../support/seeded.ts'
import { linuxTest } from '../support/system.ts'

/** No three of its characters in a row are anywhere else in these tests. */
const SECRET = 'Q7Z9'.repeat(9)
const LEAK = /Q7Z|7Z9|Z9Q|9Q7/
const TOKEN = `gh${'p'}_${SECRET}`
const ARMOR = (side) => `-----${side} RSA PRIVATE ${'KEY'}-----\n`
const KEY = `${ARMOR('BEGIN')}${`${'Q7Z9'.repeat(16)}\n`.repeat(20)}${ARMOR('END')}`
const OUTPUT = `using ${TOKEN}\nSTRIPE_SECRET=${SECRET}\n${KEY}postgres://shop:${SECRET}@db/shop is up\n`
const NOTE = '[Secrets are masked with *. job_output is exact.]'

const everythingBeside = (file) =>
  readdirSync(join(file, '..'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join()

const textOf = ({ lines }) => lines.map(({ text }) => `${text}\n`).join('')

test.each([true, false])(
  'with keepOutput at %s, no reader and no file has a secret, however it is split',
  (keepOutput) =>
    check(15, fc.uniqueArray(fc.nat(OUTPUT.length), { minLength: 4, maxLength: 12 }), async (cuts) => {
      const { jobs, start, file, journal } = journalled({ keepOutput })
      const job = start()
      let from = 0
      for (const to of [...cuts.sort((a, b) => a - b), OUTPUT.length]) {
        job.append(OUTPUT.slice(from, (from = to)))
        writeNow()
        expect(textOf(await searchLog(jobs, job.id)) + (keepOutput ? await logOf(file) : '')).not.toMatch(
          LEAK,
        )
      }
      await job.end()
      journal.close()
      const masked = OUTPUT.replace(/(?:Q7Z9)+/g, (secret) => '*'.repeat(secret.length))
      expect([textOf(await searchLog(jobs, job.id)), keepOutput ? await logOf(file) : masked]).toEqual([
        masked,
        masked,
      ])
      expect(
        jobs
          .read(job.id)
          .chunks.map(({ text }) => text)
          .join(''),
      ).toBe(OUTPUT)
    }),
)

test('a last line that only looked like the start of a secret is put right', async () => {
  const { start, file } = journalled({ keepOutput: true })
  const job = start()
  for (const text of ['unexpected token: ', "')", "'\nsk-", 'learn']) {
    job.append(text)
    writeNow()
  }
  await job.end()
  await written(file)
  expect(await logOf(file)).toBe("unexpected token: ')'\nsk-learn")
})

test.each([true, false])(
  'with keepOutput at %s, a secret that stderr interrupts is masked on both sides',
  async (keepOutput) => {
    const { jobs, start, file } = journalled({ keepOutput })
    const job = start()
    job.append(`using ${TOKEN.slice(0, 8)}`, { channel: 'stdout' })
    job.append(' warning\n', { channel: 'stderr' })
    job.append(`${TOKEN.slice(8)} now\n`, { channel: 'stdout' })
    await job.end()
    await written(file)
    expect(textOf(await searchLog(jobs, job.id))).toBe(`using ghp_**** warning\n${'*'.repeat(32)} now\n`)
  },
)

test("a token that stderr writes into stdout's unfinished line is masked", async () => {
  const { start, file } = journalled({ keepOutput: true })
  const job = start()
  job.append('Logging in', { channel: 'stdout' })
  job.append(`${TOKEN}\n`, { channel: 'stderr' })
  await job.end()
  await written(file)
  expect(await logOf(file)).toBe(`Logging inghp_${'*'.repeat(36)}\n`)
})

test("masking never changes a pipe's chunk, which the stock tools read too", async () => {
  const { jobs, start, file } = journalled({ keepOutput: true })
  const job = start()
  const text = `${'line\n'.repeat(10_000)}using ${TOKEN.slice(0, 8)}`
  const data = Buffer.from(text)
  jobLogOf(jobs.monitor, job.id).add({ data, channel: 'stdout' })
  job.append(' warning\n', { channel: 'stderr' })
  await job.end()
  await written(file)
  expect([String(data).slice(-8), (await logOf(file)).slice(-17)]).toEqual(['ghp_Q7Z9', 'ghp_**** warning\n'])
})

test('a warning is masked for all who hear it', async () => {
  const heard = []
  const { jobs, start } = registry({ onWarning: (message) => heard.push(message) })
  jobs.monitor.subscribe(({ warning }) => warning && heard.push(warning.message))
  const read = () => {
    throw new Error(`GET https://ann:${SECRET}@host/x failed`)
  }
  await start({ output: [{ read }] }).end()
  heard.push(jobs.monitor.warnings()[0].message)
  expect(heard).toEqual(Array(3).fill(expect.stringContaining(`ann:${'*'.repeat(36)}@host`)))
})

test('neither the limit on a log nor that on memory leaves the end of a secret at a cut', async () => {
  const flood = `PASSWORD=${SECRET}\n${KEY}`.repeat(15_000)
  const { start, file } = journalled({ keepOutput: true, maxLogBytes: 1_000_003 })
  await start({ onRun: ({ append }) => append(flood) }).end()
  await written(file)
  expect(everythingBeside(file)).not.toMatch(LEAK)
  for (const retainBytes of [16_400, 17_001, 17_777, 17_810]) {
    const { jobs, start } = registry({ retainBytes })
    const job = start()
    await flush()
    job.append(flood.slice(0, flood.length / 100))
    job.append(flood.slice(0, flood.length / 100))
    expect(textOf(await searchLog(jobs, job.id))).not.toMatch(LEAK)
  }
})

describe.each(APIS)('on the %s API', (api) => {
  async function failed(options) {
    const { ann, file } = await agentHost(api, options)
    const job = ann.start({ label: `deploy --token ${SECRET}` })
    job.append(`error: ${TOKEN} was refused\n`)
    const waited = await ann.call('job_wait', { pattern: 'refused' })
    job.append(`error: PASSWORD=${SECRET} is wrong\n`)
    await job.end({ status: 'failed', detail: `Authorization: Bearer ${SECRET}` })
    const notice = (await ann.beginStep()).at(-1)
    const texts = [waited, notice.content?.[0].text ?? notice, await ann.call('job_log', { job_id: job.id })]
    await written(file)
    return { texts, file, exact: await ann.call('job_output', { job_id: job.id }) }
  }

  test('answers, notices and the history are masked and say so, and job_output is exact', async () => {
    const { texts, file, exact } = await failed()
    for (const text of texts) expect([LEAK.test(text), text.endsWith(`\n${NOTE}`)]).toEqual([false, true])
    expect([LEAK.test(everythingBeside(file)), exact]).toEqual([false, expect.stringContaining(TOKEN)])
  })

  test("a wait's pattern is not stored", async () => {
    const { ann, file } = await agentHost(api)
    ann.start()
    const answer = await ann.call('job_wait', { pattern: TOKEN, run_in_background: true })
    expect([answer, everythingBeside(file)].map((text) => text.includes('ghp_***'))).toEqual([true, true])
    expect(answer + everythingBeside(file)).not.toMatch(LEAK)
  })

  test('maskSecrets: off undoes it', async () => {
    const { texts, file } = await failed({ jobs: { maskSecrets: 'off' } })
    for (const text of texts) expect([LEAK.test(text), text.includes(NOTE)]).toEqual([true, false])
    expect(readHistory({ file })).toMatchObject([{ label: `deploy --token ${SECRET}`, unmasked: true }])
    expect(await logOf(file, `deploy --token ${SECRET}`)).toContain(TOKEN)
  })
})

test('what an earlier format stored is masked as it is read, unless masking is off, and stays as it is', async () => {
  const { jobs, start, file, journal } = journalled({ keepOutput: true })
  const job = start({ onRun: ({ append }) => append('x'.repeat(OUTPUT.length)) })
  await job.end()
  await written(file)
  jobs.remove(job.id)
  const path = `${folderOf(file, journal.history()[0])}.log`
  writeFileSync(path, OUTPUT)
  execute(file, `UPDATE jobs SET masked = NULL, label = 'deploy --token ${SECRET}'`)
  const read = async () => JSON.stringify(await waitForJobs(jobs, [job.id], { pattern: 'using', journal }))
  const printed = ['logs', 'history'].map(
    (name) => cli(emptyFolder(), name, ...(name === 'logs' ? [job.id] : []), '--file', file).stdout,
  )
  for (const text of [await read(), ...printed])
    expect([LEAK.test(text), text.includes('****')]).toEqual([false, true])
  jobs.configure({ maskSecrets: 'off' })
  expect([await read(), readFileSync(path, 'utf8')]).toEqual([expect.stringContaining(TOKEN), OUTPUT])
})

linuxTest("a leftover's command is masked", async () => {
  const { jobs, journal } = journalled()
  const id = jobs.start(command(`sh -c 'sleep 60; :' --token ${SECRET} >&- 2>&- &`))
  await jobs.wait(id, 20_000)
  const masked = expect.arrayContaining([
    expect.objectContaining({ command: expect.stringMatching(/--token \*{36}$/) }),
  ])
  await expect
    .poll(() =>
      jobs.monitor
        .findProcesses([id])
        .then(() => [jobs.monitor.job(id).leftovers, journal.history()[0].leftovers]),
    )
    .toEqual([masked, masked])
})
