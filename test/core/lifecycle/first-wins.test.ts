// XState drops an event to a finished actor, so a second ending could only do harm in the shell
// around it. These go through the registry, and compare all that it keeps and says.
import { expect, test, vi } from 'vitest'
import { fail, flush, registry, useFakeClock } from '../../support/producer.ts'

useFakeClock()

const outcome = (status) => (job) => job.resolve({ status, detail: status, result: status, exitCode: 1 })

/** A promise settles once, so a producer has only one of these. */
const BY_PRODUCER = {
  'done: completed': outcome('completed'),
  'done: killed': outcome('killed'),
  'done: failed': outcome('failed'),
  'done: nonsense': outcome('nonsense'),
  'done rejects': (job) => job.reject(new Error('broke')),
}

const BY_REGISTRY = {
  'a limit whose cancel throws'(job) {
    job.cancelThrows = true
    vi.advanceTimersByTime(1000)
  },
  'a stop that is never confirmed'(job, jobs) {
    jobs.monitor.stop(job.id)
    vi.advanceTimersByTime(100)
  },
}

const ENDINGS = { ...BY_PRODUCER, ...BY_REGISTRY }

const PAIRS = Object.keys(ENDINGS).flatMap((first) =>
  Object.keys(first in BY_PRODUCER ? BY_REGISTRY : ENDINGS).flatMap((second) =>
    ['afterwards', 'inside its announcement'].map((when) => [first, second, when]),
  ),
)

async function play(first, second, when) {
  const { jobs, start, eventsOf } = registry({ maxRuntimeMs: 1000, stopDeadlineMs: 100 })
  const job = start({ onCancel: ({ cancelThrows }) => cancelThrows && fail('stuck') })
  const endAgain = vi.fn(() => ENDINGS[second](job, jobs))
  if (when === 'inside its announcement')
    jobs.monitor.subscribe(({ type }) => type === 'settled' && endAgain())
  ENDINGS[first](job, jobs)
  await flush()
  if (when === 'afterwards') endAgain()
  await flush()
  expect(endAgain).toHaveBeenCalledTimes(second ? 1 : 0)
  const told = [
    eventsOf(job),
    job.cancels,
    jobs.monitor.job(job.id),
    jobs.read(job.id),
    jobs.monitor.owners(),
  ]
  vi.clearAllTimers()
  vi.setSystemTime(jobs.get(job.id).startedAt)
  return JSON.stringify(told, (key, value) => (/^(id|key|ownerKey)$/.test(key) ? undefined : value))
}

test.each(PAIRS)('after "%s", "%s" %s changes nothing', async (first, second, when) => {
  const alone = await play(first)
  expect(alone.match(/"type":"settled"/g)).toHaveLength(1)
  expect(await play(first, second, when)).toBe(alone)
})

test('a job that ends inside a cancel is not cancelled again by the teardown that called it', () => {
  const { jobs, start, typesOf } = registry({ stopDeadlineMs: 100 })
  start({ onCancel: () => vi.advanceTimersByTime(100) })
  const overdue = start()
  jobs.kill(overdue.id)
  void jobs.dispose()
  expect([overdue.cancels, typesOf(overdue)]).toEqual([
    [undefined],
    ['registered', 'stopping', 'settled', 'output'],
  ])
})
