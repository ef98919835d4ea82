import { initialTransition, transition } from 'xstate'
import { expect, test } from 'vitest'
import { jobMachine } from '../../machines/index.ts'
import { stoppersIn } from '../../machines/job.ts'
import { registry } from '../support/producer.ts'

const REQUESTS = {
  caller: { type: 'KILL', by: 'caller' },
  user: { type: 'KILL', by: 'user' },
  maxQuietMs: { type: 'QUIET_EXCEEDED', by: 'maxQuietMs' },
  'owner-teardown': { type: 'TEARDOWN', by: 'owner-teardown' },
}

const contextAfter = (askers) =>
  [{ type: 'STARTED', id: 'bash-1' }, ...askers.map((asker) => REQUESTS[asker])].reduce(
    (snapshot, event) => transition(jobMachine, snapshot, event)[0],
    initialTransition(jobMachine)[0],
  ).context

test.each([
  [[], []],
  [['caller'], ['caller']],
  [['caller', 'caller'], ['caller']],
  [
    ['caller', 'user', 'user'],
    ['caller', 'user'],
  ],
  [['user', 'maxQuietMs'], ['user']],
  [
    ['user', 'caller', 'owner-teardown'],
    ['owner-teardown', 'user', 'caller'],
  ],
  [
    ['owner-teardown', 'user'],
    ['owner-teardown', 'user'],
  ],
])('when %j ask for a stop, the chart holds %j', (askers, stoppers) => {
  const [stoppedBy = null, ...alsoStoppedBy] = stoppers
  const context = contextAfter(askers)
  expect(context).toStrictEqual({
    id: 'bash-1',
    quiet: false,
    stoppedBy,
    ...(alsoStoppedBy.length > 0 && { alsoStoppedBy }),
  })
  expect(stoppersIn(context)).toEqual(stoppers)
})

test('the user is named even when a caller asked first', async () => {
  const { jobs, start } = registry()
  const job = start()
  jobs.kill(job.id, undefined, 'wrong branch')
  jobs.monitor.stop(job.id)
  await job.end({ status: 'killed' })
  expect(jobs.get(job.id).detail).toBe('stopped by the user; wrong branch')
})
