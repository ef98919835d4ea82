// Every way in which a job's collaborators can fail, in every combination, on a simulated harness 0.2.1.
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import RingJobs from '../../../src/harness/ring/plugin.ts'
import { fail, flush, obey, starterFor, useFakeClock } from '../../support/producer.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

useFakeClock()
// Most of the time would go to the stack traces that Cordis takes of every effect.
Error.stackTraceLimit = 0

const unprintable = () => fail(new Proxy(new Error(), { get: () => fail('no peeking') }))
const FAULTS = { throws: () => fail('broke'), rejects: async () => fail('broke'), unprintable }

const WAYS = {
  run: {
    works: (hooks) => hooks,
    throws: FAULTS.throws,
    'is async': async (hooks) => hooks,
    'gives nothing': () => {},
    'gives no done': ({ cancel }) => ({ cancel }),
    'gives no cancel': ({ done }) => ({ done }),
  },
  cancel: { works: () => {}, ...FAULTS },
  done: {
    works: () => ({ status: 'completed' }),
    rejects: FAULTS.throws,
    unprintable,
    'is empty': () => {},
    'is not terminal': () => ({ status: 'running' }),
  },
  source: {
    works: (from) => ({ text: 'x', nextOffset: from + 1, lossy: false }),
    'is malformed': () => null,
    ...FAULTS,
  },
  listener: { works: () => {}, ...FAULTS },
  append: { works: () => {}, throws: FAULTS.throws, rejects: FAULTS.rejects },
}

const CONFIG = {
  maxConcurrentJobsPerOwner: 1,
  maxSettledJobsPerOwner: 1,
  kinds: { bad: { quietAfterMs: 50, maxRuntimeMs: 100, stopDeadlineMs: 100 } },
}

const ENDINGS = {
  itself: () => {},
  kill: ({ jobs }, id) => attempt(() => jobs.kill(id, 'ann')),
  maxRuntimeMs: () => vi.advanceTimersByTime(100),
  stopDeadlineMs: () => vi.advanceTimersByTime(200),
  'owner teardown': ({ ann }) => ann.dispose(),
  'service teardown': ({ service }) => service.dispose(),
}

function attempt(call) {
  try {
    return call()
  } catch {
    // A broken run or cancel reaches its caller, as the contract says.
  }
}

/** The hooks that each `run` keeps to itself. Nothing can reach them, so their faults would repeat a case. */
const WITHHELD = {
  throws: ['cancel', 'done'],
  'gives nothing': ['cancel', 'done'],
  'gives no done': ['done'],
  'gives no cancel': ['cancel'],
}

const combinations = Object.entries(WAYS)
  .reduce(
    (all, [part, ways]) =>
      all.flatMap((chosen) => Object.keys(ways).map((way) => ({ ...chosen, [part]: way }))),
    [{}],
  )
  .filter((chosen) => (WITHHELD[chosen.run] ?? []).every((hook) => chosen[hook] === 'works'))

const unhandled = []
const noteUnhandled = () => unhandled.push('rejection')
beforeAll(() => void process.on('unhandledRejection', noteUnhandled))
afterAll(() => void process.off('unhandledRejection', noteUnhandled))

async function aftermathOf(host, chosen, ending) {
  const { jobs, start, ann } = host
  const way = (part) => WAYS[part][chosen[part]]
  ann.session.append = way('append')
  const heard = []
  const subscriptions = [
    jobs.events.subscribe({ owners: 'all' }, way('listener')),
    jobs.events.subscribe({ owners: 'all' }, (event) => event.type === 'settled' && heard.push(event.job)),
  ]
  const bystander = start({ label: 'bystander', onCancel: obey })
  const finish = Promise.withResolvers()
  const run = () => {
    const hooks = { cancel: way('cancel'), done: finish.promise.then(way('done')) }
    // A promise that the producer never hands over is its own to handle.
    if (!['works', 'gives no cancel'].includes(chosen.run)) hooks.done.catch(() => {})
    return way('run')(hooks)
  }
  const id = attempt(() =>
    jobs.start({ kind: 'bad', label: 'bad', owner: 'ann', output: [{ read: way('source') }], run }),
  )

  const ended = ENDINGS[ending](host, id)
  await flush()
  finish.resolve()
  await Promise.all([ended, flush()])
  const aftermath = {
    settlements: heard.filter((job) => job.id === id).length,
    bystanderCancels: [...bystander.cancels],
  }
  if (!ending.endsWith('teardown')) await start({ owner: 'ann', label: 'needs the slot' }).end()
  await bystander.end()
  aftermath.bystander = heard.find((job) => job.id === bystander.id).status

  for (const unsubscribe of subscriptions) unsubscribe()
  return { ...aftermath, timers: vi.getTimerCount(), unhandled: unhandled.splice(0) }
}

/** Only what an ending has disposed of is made anew, since that is most of a case's cost. */
async function restore(host, ending) {
  if (ending === 'owner teardown') {
    host.ann.unregister()
    host.ann = host.addAgent('ann')
  } else if (ending === 'service teardown') {
    host.detachController?.()
    host.service = await host.ctx.plugin(RingJobs, CONFIG)
    host.jobs = host.ctx.jobs
    host.start = starterFor(host.jobs)
    host.detachController = host.jobs.attachController('test')
  }
}

const cases = Object.keys(ENDINGS).flatMap((ending) => Object.keys(WAYS.run).map((run) => [ending, run]))

test.each(cases)('ended by %s, with a run that %s', async (ending, run) => {
  const isServiceTeardown = ending === 'service teardown'
  const host = await simulatedHost(RingJobs, CONFIG, { records: true })
  host.ann = host.addAgent('ann')
  for (const chosen of combinations.filter((combination) => combination.run === run)) {
    expect(await aftermathOf(host, chosen, ending), JSON.stringify(chosen)).toEqual({
      settlements: run === 'works' ? 1 : 0,
      bystanderCancels: isServiceTeardown ? ['jobs service disposed'] : [],
      bystander: isServiceTeardown ? 'killed' : 'completed',
      timers: 0,
      unhandled: [],
    })
    await restore(host, ending)
  }
})
