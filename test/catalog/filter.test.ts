import { expect, test } from 'vitest'
import { filterJobs, searchFor } from '../../src/catalog/filter.ts'

const job = (label, fields) => ({
  ...{ id: 'bash-1', runId: 'ab3000cd-0000-4000', owner: 'session-3000', title: 'Shop', status: 'running' },
  ...{ label, startedAt: 1, ...fields },
})

const JOBS = [
  job('server', { activity: 'listening', ports: [3000], quiet: true }),
  job('tests', { status: 'completed', exitCode: 2 }),
  job('daemon', { status: 'completed', leftovers: [{ name: 'redis', pid: 7, ports: [6379] }] }),
  job('lint', { status: 'interrupted', owner: 'child', title: 'Review', chat: 'parent', chatTitle: 'Docs' }),
  job('build', { status: 'stopping', owner: 'untitled-one', title: undefined, runId: 'other' }),
]

test.each([
  ['3000', ['server']],
  ['6379', ['daemon']],
  ['left running', ['daemon']],
  [' failed ', ['tests']],
  ['exit code: 2', ['tests']],
  ['succeeded|interrupted', ['daemon', 'lint']],
  ['stopping', ['build']],
  ['quiet', ['server']],
  ['docs', ['lint']],
  ['review', ['lint']],
  ['untitled', ['build']],
  ['completed', []],
  ['session', []],
  ['session-3000', ['server', 'tests', 'daemon']],
  ['ab3000cd', ['server', 'tests', 'daemon', 'lint']],
  ['(pid 7', ['daemon']],
])('the filter %j finds %j', (filter, labels) => {
  expect(filterJobs(JOBS, { search: searchFor(filter) }).map(({ label }) => label)).toEqual(labels)
})
