import { expect, test } from 'vitest'
import { lineOf } from '../../src/chat/strip/status.ts'

const words = new Proxy({}, { get: () => () => '' })
const JOBS = {
  web: { addresses: ['http://localhost:1'] },
  api: { addresses: ['http://localhost:2'] },
  build: {},
  types: { results: [{ outcome: 'passed' }] },
  broken: { results: [{ outcome: 'passed' }, { outcome: 'failed' }] },
  hung: { state: 'hung' },
  test: { state: 'failed' },
  daemon: { state: 'ended', leftovers: 'redis', addresses: ['http://localhost:3'] },
}

test.each([
  ['web', 'web |  | '],
  ['web api build types', 'types build | web api | '],
  ['web api types test', 'test | web | passed 1,running 1'],
  ['daemon web test broken hung', 'broken | web | failed 1,warning 2'],
  ['hung web daemon', 'daemon | web | warning 1'],
])('with the jobs %s, the closed strip describes, links and counts: %s', (labels, line) => {
  const jobs = labels.split(' ').map((label) => ({ label, state: 'running', addresses: [], ...JOBS[label] }))
  const { described, linked, counted } = lineOf(jobs, words, false)
  const names = (some) => some.map(({ label }) => label).join(' ')
  expect([names(described), names(linked), counted.map((one) => one.join(' '))].join(' | ')).toBe(line)
})
