import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { waitForJobs } from '../../src/core.ts'
import { startInspector } from '../../src/inspector/index.ts'
import { journalled, logOf, written } from '../support/history.ts'
import { obey, registry } from '../support/producer.ts'

async function inspected(options, host = registry(options)) {
  const inspector = await startInspector(host.jobs, { journal: host.journal })
  onTestFinished(() => inspector.close())
  const link = new URL(inspector.url)
  async function open(path, { token = link.searchParams.get('token'), ...rest } = {}) {
    const url = new URL(path, link)
    if (token !== null) url.searchParams.set('token', token)
    const [response] = await once(request(url, rest).end(), 'response')
    return response.on('error', () => {})
  }
  return { ...host, link, open, json: async (path) => JSON.parse(await text(await open(path))) }
}

const GETS = ['', 'actors', 'history', 'news', 'lines', 'find', 'count', 'first-error', 'download']

test.each([...GETS.map((path) => `GET /${path}`), 'POST /stop', 'POST /stop-leftovers'])(
  '%s needs the token, and our own Host and Origin',
  async (route) => {
    const { open, start, link } = await inspected()
    const job = start()
    const [method, path] = route.split(' ')
    for (const [options, why] of [
      [{ token: null }, 'token'],
      [{ token: 'x'.repeat(32) }, 'token'],
      [{ headers: { host: `other.test:${link.port}` } }, 'Host'],
      [{ headers: { origin: 'http://other.test' } }, 'Origin'],
      [{ headers: { host: 'localhost.other.test' } }, 'Host'],
      [{ headers: { origin: 'null' } }, 'Origin'],
      [{ headers: { origin: 'http://127.0.0.1:1' } }, 'Origin'],
    ]) {
      const response = await open(`${path}?id=${job.id}`, { method, ...options })
      expect([response.statusCode, await text(response)]).toEqual([403, expect.stringContaining(why)])
    }
    expect(job.cancels).toEqual([])
  },
)

test('it is on loopback, each has its own token, and a taken port is a clear error', async () => {
  const [{ link, jobs }, other] = [await inspected(), await inspected()]
  expect(link.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/)
  expect(link.search).not.toBe(other.link.search)
  await expect(startInspector(jobs, { port: Number(link.port) })).rejects.toThrow(
    `port ${link.port}: it is already in use`,
  )
  await expect(startInspector(jobs, { port: 70_000 })).rejects.toThrow(/0 to 65535[^]*port/)
})

test('only a POST stops a job, and bad requests are answered', async () => {
  const { open, start } = await inspected()
  const job = start({ onCancel: obey })
  expect((await open(`/stop?id=${job.id}`)).statusCode).toBe(404)
  expect(await text(await open('/stop?id=nope', { method: 'POST' }))).toBe('Error: unknown job nope')
  expect((await open(`/lines?id=${job.id}&count=x`)).statusCode).toBe(400)
  expect(await text(await open(`/stop?id=${job.id}&run=old`, { method: 'POST' }))).toContain('another run')
  expect(job.cancels).toEqual([])
  const stop = async () => JSON.parse(await text(await open(`/stop?id=${job.id}`, { method: 'POST' })))
  expect([await stop(), await stop()]).toEqual(['requested', 'already-finished'])
  expect(job.cancels).toEqual(['stopped by the user'])
})

test('a download that stalls is whole, even once the journal has closed', async () => {
  const { open, start, journal } = await inspected({}, journalled({ keepOutput: true }))
  const loud = start()
  loud.append('a line\n'.repeat(3_000_000))
  const download = await open(`/download?id=${loud.id}`)
  journal.close()
  // Any other response is cut off after 2 s.
  await sleep(4500)
  expect((await text(download)).length).toBe(21_000_000)
})

test('a tab gets each change, and a removed job one last time', async () => {
  const { jobs, json, start } = await inspected()
  const job = start()
  const { tab } = await json('/news')
  const latest = async () => (await json(`/news?tab=${tab}`)).update
  const tabGets = (update) => expect.poll(latest, { timeout: 10_000 }).toMatchObject(update)
  job.append('out')
  await tabGets({ jobs: [{ output: { total: 3 } }] })
  const released = new AbortController()
  const wait = waitForJobs(jobs, [job.id], { pattern: 'up', signal: released.signal }).catch(() => {})
  await tabGets({ jobs: [{ waitedFor: ['a line matching "up"'] }] })
  released.abort()
  await wait
  await tabGets({ jobs: [expect.not.objectContaining({ waitedFor: expect.anything() })] })
  await job.end()
  jobs.remove(job.id)
  await tabGets({ jobs: [], removed: [{ state: 'settled' }] })
})

test('lines come by their numbers, in colour, and reading them takes nothing from the model', async () => {
  const { json, start, jobs, file } = await inspected({}, journalled({ keepOutput: true }))
  const job = start()
  job.append(`${'né😀\n'.repeat(300_000)}a\tNeedle\n${'\x1b[31mred\x1b[0m\n'.repeat(1000)}FAIL needle\n`)
  job.append('end')
  await job.end({ status: 'failed' })
  await written(file)
  const ask = (path) => json(`${path}&id=${job.id}`)
  expect(await ask('/lines?count=1')).toMatchObject({
    lines: [{ number: 301_003, text: 'end' }],
    isOpen: false,
  })
  expect((await ask('/lines?count=2&from=300001')).lines).toEqual([
    { number: 300_001, text: 'a\tNeedle' },
    { number: 300_002, text: '\x1b[31mred' },
  ])
  expect((await ask('/lines?count=2&before=150000')).lines.map(({ number }) => number)).toEqual([
    149_998, 149_999,
  ])
  const finds = ['from=1', 'from=300002', 'from=301003', 'from=301001&direction=-1', 'from=5&direction=-1']
  expect(await Promise.all(finds.map((query) => ask(`/find?words=needle&${query}`)))).toEqual([
    300_001, 301_002, 300_001, 300_001, 301_002,
  ])
  expect([await ask('/count?words=a%09n'), await ask('/first-error?')]).toEqual([1, 301_002])
  expect(jobs.read(job.id).chunks.at(-1).text).toMatch(/end$/)
})

test('a log that is deleted under a job is shown from memory, and goes on', async () => {
  const { json, start, file } = await inspected({}, journalled({ keepOutput: true }))
  const job = start()
  job.append('one\n')
  await expect.poll(() => logOf(file), { timeout: 10_000 }).toBe('one\n')
  rmSync(`${file}-logs`, { recursive: true })
  job.append('two\n')
  await job.end()
  await written(file)
  expect((await json(`/lines?id=${job.id}&count=9`)).lines.map(({ text }) => text)).toEqual(['one', 'two'])
})

test('a tab that has stopped asking costs nothing, and gets everything if it comes back', async () => {
  const { json, start, jobs } = await inspected()
  const unsubscribed = vi.fn()
  const { subscribe } = jobs.monitor
  jobs.monitor.subscribe = (listener) => unsubscribed.mockImplementation(subscribe(listener))
  start()
  const { tab } = await json('/news')
  expect((await json(`/news?tab=${tab}`)).update).toBeUndefined()
  await expect.poll(() => unsubscribed.mock.calls.length, { timeout: 10_000 }).toBe(1)
  expect((await json(`/news?tab=${tab}`)).update).toMatchObject({ reset: {}, jobs: [{ label: 'make' }] })
})

test('the history needs no parameter, names a bad one, and no pattern holds up the host', async () => {
  const { json, open, start, jobs } = await inspected({}, journalled({ keepOutput: true }))
  await start({ label: `${'a'.repeat(60)}!(` }).end()
  expect(await json('/history')).toMatchObject({
    runId: jobs.monitor.runId,
    records: [{ status: 'completed' }],
  })
  expect(await text(await open('/history?offset=-1'))).toContain('offset')
  const gone = new AbortController()
  const endless = open(`/history?filter=${encodeURIComponent('^(a+)+$')}`, { signal: gone.signal })
  expect((await json('/history?filter=!(')).total).toBe(1)
  gone.abort()
  await expect(endless).rejects.toThrow('aborted')
})
