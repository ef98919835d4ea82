import { expect, test } from 'vitest'
import { remarkOn } from '../../src/inspector/page/format.ts'

test.each([
  [{ progress: 'no output for 2h 5m' }, ''],
  [{ progress: 'waiting for 3 shards, running for 6m' }, 'waiting for 3 shards'],
  [
    { progress: 'no output for 6m, listening on 80, 443', activity: 'listening', ports: [80, 443] },
    'listening on 80, 443',
  ],
  [
    {
      progress: '3 of 9, no output for 6m, no activity, waiting on a lock',
      activity: 'no activity',
      waitsOn: 'lock',
    },
    '3 of 9, no activity, waiting on a lock',
  ],
])('the page shows the quiet job %j without the stale duration', (job, remark) => {
  expect(remarkOn({ status: 'running', quiet: true, ...job })).toBe(remark)
})
