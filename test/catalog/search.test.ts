import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchLog } from '../../src/core.ts'
import { journalled, written } from '../support/history.ts'
import { registry } from '../support/producer.ts'
import { check } from '../support/seeded.ts'

const numbers = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('')
const numbersIn = ({ lines }) => lines.map(({ number }) => number)

function searching(output, host = registry({ retainBytes: 1e8 })) {
  const job = host.start()
  job.append(output)
  return {
    ...host,
    job,
    search: (options) => searchLog(host.jobs, job.id, { journal: host.journal, ...options }),
  }
}

test('matches come with their context, and the last ones with tail', async () => {
  const { search } = searching(numbers(30))
  const all = await search({ pattern: ' (1|10|12|30)$', context: 1 })
  expect([numbersIn(all), all.found, all.totalLines]).toEqual([[1, 2, 9, 10, 11, 12, 13, 29, 30], 4, 30])
  expect(all.lines.slice(0, 2)).toEqual([
    { number: 1, text: 'line 1', isMatch: true },
    { number: 2, text: 'line 2' },
  ])
  expect(numbersIn(await search({ pattern: '0$', tail: 2 }))).toEqual([18, 19, 20, 21, 22, 28, 29, 30])
  expect(numbersIn(await search({ pattern: '0$', context: 0, fromLine: 11 }))).toEqual([20, 30])
  expect(numbersIn(await search({ tail: 3 }))).toEqual([28, 29, 30])
})

test('paging gives every wanted line once, and no page is over its size', () => {
  const line = fc.tuple(fc.constantFrom('hit', 'miss'), fc.constantFrom('x', '字'), fc.nat(700))
  return check(
    60,
    fc.array(line, { size: 'medium' }),
    fc.option(fc.constant('hit'), { nil: undefined }),
    fc.nat(30),
    async (lines, pattern, context) => {
      const { search } = searching(
        lines.map(([word, filler, length]) => `${word}${filler.repeat(length)}\n`).join(''),
      )
      const seen = []
      for (let fromLine = 1; fromLine;) {
        const page = await search({ pattern, context, fromLine, maxBytes: 5000 })
        expect(
          Buffer.byteLength(page.lines.map(({ number, text }) => `${number}: ${text}\n`).join('')),
        ).toBeLessThanOrEqual(5000)
        seen.push(...page.lines.filter(({ isMatch }) => isMatch || !pattern).map(({ number }) => number))
        fromLine = page.nextLine
      }
      const wanted = lines.flatMap(([word], index) => (word === 'hit' || !pattern ? index + 1 : []))
      expect(seen).toEqual(wanted)
      const last = await search({ pattern, context, tail: 1, maxBytes: 5000 })
      expect(numbersIn(last)).toEqual(expect.arrayContaining(wanted.slice(-1)))
    },
  )
})

test('a long line is cut around its match, and shown further when it is asked for by number', async () => {
  const { search } = searching(`${'x'.repeat(3e6)}needle${'y'.repeat(3e6)}\nafter\n`)
  const { lines } = await search({ pattern: 'needle' })
  expect(lines).toEqual([
    {
      number: 1,
      text: expect.stringMatching(/^x{62}…x{62}needley{242}…y{124}$/),
      fullLength: 6_000_006,
      isMatch: true,
    },
    { number: 2, text: 'after' },
  ])
  expect((await search({ fromLine: 1 })).lines[0].text.length).toBeGreaterThan(20_000)
})

test('the log has what memory has lost, up to the very last write, and the result after a read took it', async () => {
  const { search, job, jobs, file } = searching(numbers(50_000), journalled({ keepOutput: true }))
  job.append('last')
  expect(await search({ pattern: '^line 1$|last', context: 0 })).toMatchObject({
    lines: [{ number: 1 }, { number: 50_001 }],
    gaps: [],
    isOnDisk: true,
  })
  await job.end({ status: 'completed', result: 'the result' })
  expect(jobs.read(job.id).result).toBe('the result')
  const ending = { lines: [{ text: 'last' }, { number: 50_002, text: 'the result' }] }
  expect(await search({ tail: 2 })).toMatchObject(ending)
  await written(file)
  jobs.remove(job.id)
  expect(await search({ tail: 2 })).toMatchObject({ ...ending, job: { status: 'completed', label: 'make' } })
})

test('a gap is told of, in a log and in memory', async () => {
  const { search, job, file } = searching(
    numbers(100_000),
    journalled({ keepOutput: true, maxLogBytes: 40_000 }),
  )
  await job.end()
  await written(file)
  const { gaps, lines } = await search({ tail: 1 })
  expect([gaps, lines[0].text]).toEqual([
    [{ afterLine: 1111, bytes: expect.any(Number), lines: expect.any(Number) }],
    'line 100000',
  ])

  const inMemory = await searching('lost\nkept\n', registry({ retainBytes: 5 })).search()
  expect(inMemory).toMatchObject({
    lines: [{ number: 2, text: 'kept' }],
    gaps: [{ afterLine: 0, bytes: 5, lines: 1 }],
    isOnDisk: false,
  })
})

test("it keeps to the ownership fence, for the history's jobs too, and takes nothing from read", async () => {
  const { jobs, start, journal } = journalled({ keepOutput: true })
  const job = start({ owner: 'ann' })
  job.append('secret\n')
  const as = (caller) => searchLog(jobs, job.id, { caller, journal })
  for (const caller of ['bob', undefined])
    await expect(as(caller)).rejects.toMatchObject({ code: 'JOB_FOREIGN_SESSION' })
  expect((await as('ann')).found).toBe(1)
  expect(jobs.read(job.id, 'ann').chunks).toMatchObject([{ text: 'secret\n' }])
  await job.end()
  jobs.remove(job.id, 'ann')
  for (const caller of ['bob', undefined])
    await expect(as(caller)).rejects.toMatchObject({ code: 'JOB_NOT_FOUND' })
  expect((await as('ann')).found).toBe(1)
})

test('a bad option is named, and a search can be aborted', async () => {
  const { search } = searching(numbers(10))
  await expect(search({ tail: -1, from_line: 2 })).rejects.toThrow(/from_line[^]*tail/)
  await expect(search({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' })
})
