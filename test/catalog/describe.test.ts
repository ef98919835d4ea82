import { expect, test } from 'vitest'
import { notesOn } from '../../src/catalog/describe.ts'
import { countsOf } from '../../src/catalog/filter.ts'
import { hostIn } from '../support/terminal.ts'

test.each([
  ['failed', { status: 'completed', exitCode: 1 }],
  ['failed', { status: 'killed', detail: 'signal: SIGSEGV' }],
  ['succeeded', { status: 'completed', exitCode: 0 }],
])('a person reads %s for %j everywhere, and a program its status', async (word, outcome) => {
  const { start, cli, chat, jobs } = await hostIn()
  await start({ owner: 'ann' }).end(outcome)
  const [table, records] = await Promise.all([cli('history'), cli('history', '--json', '--status', word)])
  expect(table.stdout).toMatch(new RegExp(`s +${word} `))
  expect((await chat('ann')).text).toContain(`[${word}, `)
  expect(countsOf(jobs.monitor.jobs())[word]).toBe(1)
  expect(JSON.parse(records.stdout)).toMatchObject([outcome])
})

test.each([
  [{ silentMs: 500 }, []],
  [{ silentMs: 5000, progressLine: '3 of 9' }, ['3 of 9', 'no output for 5s']],
  [{ quiet: true, startedAt: 1 }, [expect.stringMatching(/^running for \d+d/)]],
  [
    { status: 'stopping', quiet: true, silentMs: 9e6, steps: [{ at: 1, to: 'stopping' }] },
    [expect.stringMatching(/^stopping for \d+d/)],
  ],
  [{ exitCode: 2, detail: 'exit code: 2; a note' }, ['exit code: 2; a note']],
  [{ exitCode: 2, detail: 'a note' }, ['exit code: 2', 'a note']],
])('the notes on %j', (job, notes) =>
  expect(notesOn({ status: 'running', ...job }, ['progress', 'silence', 'exitCode', 'detail'])).toEqual(
    notes,
  ),
)
