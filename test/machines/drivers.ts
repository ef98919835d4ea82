// How each chart event is brought about through the public API.
//
// `ends` names the producer hook whose return or throw is the event. `needsEmptyStack` marks an event
// that comes from a promise or a timer, and so never from inside a hook. A deadline's `setting`
// is the limit that has to run out. `needsProcess` gives the job a child, which the driver shows samples of.
import { expect, vi } from 'vitest'
import { sample } from '../support/fake-processes.ts'
import { show } from '../support/hand-sampler.ts'
import { fail } from '../support/producer.ts'

const deadline = (setting, payload = {}) => ({
  setting,
  payloads: [payload],
  needsEmptyStack: true,
  drive: (_, { wait }) => vi.advanceTimersByTime(wait),
})

export const DRIVERS = {
  QUIET: deadline('quietAfterMs'),
  RUNTIME_EXCEEDED: deadline('maxRuntimeMs', { by: 'maxRuntimeMs' }),
  QUIET_EXCEEDED: deadline('maxQuietMs', { by: 'maxQuietMs' }),
  STALL_EXCEEDED: {
    ...deadline('maxStalledMs', { by: 'maxStalledMs' }),
    needsProcess: true,
    drive({ job }, { wait }) {
      for (const after of [0, 0, wait]) {
        vi.advanceTimersByTime(after)
        show(job.child, [sample()])
      }
    },
  },
  WATCH: { needsProcess: true, needsEmptyStack: true, drive: ({ job }) => show(job.child, []) },
  STOP_OVERDUE: deadline('stopDeadlineMs'),
  QUIET_LIFTED: { setsOptions: true, drive: ({ jobs }) => jobs.configure({ quietAfterMs: false }) },
  RESUMED: { drive: ({ job }) => job.append('more') },
  STARTED: { ends: 'run', drive() {} },
  START_FAILED: { ends: 'run', drive: () => fail('run broke') },
  CANCEL_ACCEPTED: { ends: 'cancel', drive() {} },
  CANCEL_THREW: { ends: 'cancel', drive: () => fail('cancel broke') },
  KILL: {
    payloads: [{ by: 'caller' }, { by: 'user' }],
    drive({ jobs, job, owner, expected }, { by }) {
      const kill = () => (by === 'user' ? jobs.monitor.stop(job.id) : jobs.kill(job.id, owner, 'enough'))
      if (!expected.listed) expect(kill).toThrow(`unknown job ${job.id}`)
      else expect(kill()).toBe(expected.isLive ? 'requested' : 'already-finished')
    },
  },
  TEARDOWN: {
    payloads: [{ by: 'owner-teardown' }, { by: 'service-teardown' }],
    drive: ({ jobs, owner }, { by }) =>
      void (by === 'owner-teardown' ? jobs.disposeOwner(owner) : jobs.dispose()),
  },
  DONE: {
    payloads: [{ status: 'completed' }, { status: 'killed' }, { status: 'failed' }],
    needsEmptyStack: true,
    drive: ({ job }, { status }) => job.resolve({ status, detail: 'exit' }),
  },
  DONE_BROKEN: { needsEmptyStack: true, drive: ({ job }) => job.reject(new Error('done broke')) },
}

/** Limits under which a path's deadlines pass in its order, and how long each step has to wait. */
export function schedule(path) {
  const limits = { quietAfterMs: false }
  let [now, stoppingSince] = [0, undefined]
  const steps = path.map((event) => {
    const { setting } = DRIVERS[event.type]
    if (event.type === 'KILL' || event.type === 'CANCEL_ACCEPTED') stoppingSince ??= now
    if (setting === undefined) return event
    // A quiet job is announced again each minute. Any other wait outlasts all those before it.
    const wait = event.type === 'QUIET' && limits.quietAfterMs ? 60_000 : now * 3 + 10
    now += wait
    const starts = { quietAfterMs: stoppingSince, stopDeadlineMs: stoppingSince, maxStalledMs: now - wait }
    const since = starts[setting] ?? 0
    limits[setting] ||= now - since
    return { ...event, wait, elapsed: `${now - since}ms` }
  })
  return { limits, steps }
}
