import { expect, test } from 'vitest'
import { registry } from '../../support/producer.ts'

test.each([
  [
    8,
    ['aaaa', 'bbbb'],
    [
      { at: 0, text: 'aaaa' },
      { at: 4, text: 'bbbb' },
    ],
  ],
  [
    8,
    ['aaaa', 'bbbb', 'cc'],
    [
      { at: 4, text: 'bbbb' },
      { at: 8, text: 'cc' },
    ],
  ],
  [4, ['abcdefgh'], [{ at: 4, text: 'efgh', gapBefore: true }]],
  [3, ['ééé'], [{ at: 4, text: 'é', gapBefore: true }]],
  [3, ['a😀'], [{ at: 5, text: '', gapBefore: true }]],
])('a cap of %d keeps the end of %j', (retainBytes, texts, chunks) => {
  const { jobs, start } = registry({ retainBytes })
  const job = start()
  for (const text of texts) job.append(text)
  const [total, earliest] = [Buffer.byteLength(texts.join('')), chunks[0].at]
  expect(jobs.readAt(job.id, 0)).toStrictEqual({ chunks, next: total, lossy: earliest > 0 })
  expect(jobs.get(job.id).output).toStrictEqual({ total, earliest })
})

test('read consumes and readAt does not', () => {
  const { jobs, start, events } = registry()
  const job = start()
  job.append('one', { channel: 'stderr', gapBefore: true })
  job.append('')
  job.append('two')
  const chunks = [
    { at: 0, text: 'one', channel: 'stderr', gapBefore: true },
    { at: 3, text: 'two' },
  ]
  expect([2, 3, 99].map((from) => jobs.readAt(job.id, from).chunks)).toStrictEqual([
    chunks,
    chunks.slice(1),
    [],
  ])
  expect(jobs.read(job.id)).toStrictEqual({ chunks, lossy: false, job: jobs.get(job.id) })
  expect(jobs.read(job.id).chunks).toEqual([])
  expect(events.slice(1)).toStrictEqual([3, 6].map((total) => ({ type: 'output', id: job.id, total })))
})

test.each([-1, 1.5, '0'])('readAt refuses the offset %j', (from) => {
  const { jobs, start } = registry()
  expect(() => jobs.readAt(start().id, from)).toThrow(
    `invalid output read offset: expected a non-negative safe integer, got ${JSON.stringify(from)}`,
  )
})

test('a finished job keeps its unread output until it is read', async () => {
  const { jobs, start } = registry({ settledRetainBytes: 2 })
  const job = start()
  job.append('seen')
  expect(jobs.read(job.id).job.output.earliest).toBe(0)
  job.append('unread')
  await job.end()
  expect(jobs.get(job.id).output.earliest).toBe(4)
  expect(jobs.read(job.id)).toMatchObject({
    chunks: [{ text: 'unread' }],
    lossy: false,
    job: { output: { earliest: 8 } },
  })
})

test('a write that is late or is not text is dropped with a warning', async () => {
  const { jobs, start, warnings, typesOf } = registry()
  const job = start()
  job.append(Buffer.from('x'))
  job.updateProgress(5)
  await job.end()
  job.append('')
  job.updateProgress('late')
  expect(warnings).toEqual([
    `jobs: append to job ${job.id} dropped: expected a string, got object`,
    `jobs: progress update on job ${job.id} dropped: expected a string, got number`,
    `jobs: append to settled job ${job.id} dropped`,
    `jobs: progress update on settled job ${job.id} dropped`,
  ])
  expect([jobs.get(job.id).output.total, typesOf(job)]).toEqual([0, ['registered', 'settled', 'output']])
})
