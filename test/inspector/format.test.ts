import { expect, test } from 'vitest'
import { remarkOn } from '../../src/inspector/page/format.ts'

test.each([
  [{}, ''],
  [{ progressLine: 'running for 3 shards' }, 'running for 3 shards'],
  [{ activity: 'listening', ports: [80, 443] }, 'listening on 80, 443'],
  [{ activity: 'working', ports: [80] }, 'working, listening on 80'],
  [
    { progressLine: '3 of 9', activity: 'no activity', waitsOn: 'lock' },
    'no activity, waiting on a lock, 3 of 9',
  ],
])('the page shows the quiet job %j without the stale duration', (job, remark) => {
  expect(
    remarkOn({ status: 'running', quiet: true, silentMs: 60_000, progress: 'no output for 1m', ...job }),
  ).toBe(remark)
})
