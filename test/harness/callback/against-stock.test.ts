// The same random program on the real stock backend and on our adapter for the callback API.
//
// It avoids only what we do differently on purpose (docs/compatibility.md): malformed outcomes and
// hooks, unprintable errors, rejecting listeners, a start inside `run` or after service disposal,
// and two teardowns that overlap.
import StockJobs from '@deepseek-ai/dsh-jobs-local'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import CallbackJobs from '../../../src/harness/callback/plugin.ts'
import { fail, flush, NOW, obey, producer, useFakeClock } from '../../support/producer.ts'
import { check } from '../../support/seeded.ts'
import { simulatedHost } from '../../support/simulated-host.ts'

useFakeClock()

const index = fc.nat(5)
const op = (name, fields) => fc.record({ name: fc.constant(name), who: fc.nat(2), job: index, ...fields })
const callOp = fc.oneof(
  op('kill', { reason: fc.constantFrom(undefined, 'why') }),
  op('read'),
  op('get', { foreign: fc.boolean() }),
  op('list'),
  op('wait', { timeout: fc.constantFrom(0, 5, 50) }),
  op('abort'),
  op('end', {
    status: fc.constantFrom('completed', 'killed', 'failed', 'reject'),
    output: fc.constantFrom(undefined, 'out'),
  }),
)
const calls = fc.array(callOp, { maxLength: 2 })
const startOp = op('start', {
  kind: fc.constantFrom('bash', 'bash', 'bash', 'subagent', ''),
  stream: fc.constantFrom(undefined, 'works', 'throws'),
  run: fc.constantFrom('works', 'works', 'works', 'throws'),
  cancel: fc.constantFrom('obeys', 'ignores', 'throws'),
  insideRun: calls,
  insideCancel: calls,
})
const anyOp = fc.oneof(
  { weight: 12, arbitrary: callOp },
  { weight: 7, arbitrary: startOp },
  {
    weight: 3,
    arbitrary: op('listen', {
      to: fc.constantFrom('onJobDone', 'onJobsChanged'),
      throws: fc.boolean(),
      inside: fc.array(fc.oneof(callOp, startOp), { maxLength: 2 }),
    }),
  },
  { weight: 3, arbitrary: op('pause') },
  { weight: 1, arbitrary: op('disposeOwner') },
  { weight: 1, arbitrary: op('replaceOwner') },
)

async function traceOf(Plugin, program) {
  vi.setSystemTime(NOW)
  const { jobs, service, addAgent, warnings } = await simulatedHost(Plugin, { maxConcurrentJobsPerOwner: 3 })
  const agents = [undefined, addAgent('ann'), addAgent('bob')]
  const [trace, started, waits, aborts] = [[], [], [], []]
  const disposed = new Set()
  let [runsOnStack, closing] = [0, false]
  const pause = async () => {
    await flush()
    await vi.advanceTimersByTimeAsync(10)
  }
  /** Nested calls happen once, so that a listener cannot feed itself for ever. */
  const once = (ops) => {
    const left = [...ops]
    return () => left.splice(0).forEach(perform)
  }

  const OPS = {
    start({ who, kind, stream, run, cancel, insideRun, insideCancel }) {
      if (runsOnStack > 0 || closing) return
      const nestInCancel = once(insideCancel)
      let reads = 0
      const job = producer({
        kind,
        owner: agents[who],
        hooks: stream && { readOutput: () => (stream === 'throws' ? fail('read') : `text ${reads++}`) },
        onRun() {
          runsOnStack++
          insideRun.forEach(perform)
          runsOnStack--
          if (run === 'throws') fail('run')
        },
        onCancel() {
          trace.push(['cancel', job.id, job.cancels.at(-1)])
          nestInCancel()
          if (cancel === 'obeys') obey(job)
          if (cancel === 'throws') fail('cancel')
        },
      })
      job.id = jobs.start(job.spec)
      started.push(job)
      return job.id
    },
    kill: ({ reason }, id, owner) => jobs.kill(id, owner, reason),
    read: (_, id, owner) => jobs.read(id, owner),
    get: ({ foreign, who }, id, owner) => jobs.get(id, foreign ? agents[who] : owner),
    list: ({ who }) => jobs.list(agents[who]),
    wait({ timeout }, id, owner) {
      aborts.push(new AbortController())
      waits.push(jobs.wait(id, timeout, owner, aborts.at(-1).signal).catch(String))
    },
    abort: ({ job }) => aborts[job % aborts.length]?.abort(),
    end: ({ status, output }, _id, _owner, job) =>
      status === 'reject' ? job?.reject(new Error('done')) : job?.resolve({ status, output, detail: status }),
    listen({ to, throws, inside }) {
      const nest = once(inside)
      jobs[to]((...heard) => {
        trace.push([to, ...heard.map((value) => (value?.ctx ? value.id : value))])
        nest()
        if (throws) fail('listener')
      })
    },
    disposeOwner({ who }) {
      if (agents[who]) disposed.add(agents[who])
      void agents[who]?.dispose()
    },
    replaceOwner({ who }) {
      agents[who]?.unregister()
      agents[who] &&= addAgent(agents[who].id)
    },
  }

  function perform(step) {
    const job = started[step.job % started.length]
    try {
      trace.push([step.name, OPS[step.name](step, job?.id ?? 'bash-9', job?.spec.owner, job)])
    } catch (error) {
      trace.push([step.name, String(error)])
    }
  }

  for (const step of program) {
    if (step.name !== 'pause') perform(step)
    if (step.name === 'pause' || step.name === 'disposeOwner') await pause()
  }
  await pause()
  closing = true
  for (const job of started) if (disposed.has(job.spec.owner)) await job.end()
  const disposal = service.dispose()
  await pause()
  for (const job of started) await job.end()
  await disposal
  return { trace, warnings, waits: await Promise.all(waits), timers: vi.getTimerCount() }
}

test('the callback API behaves as the stock backend does', () =>
  check(300, fc.array(anyOp, { maxLength: 30, size: 'max' }), async (program) => {
    expect(await traceOf(CallbackJobs, program)).toEqual(await traceOf(StockJobs, program))
  }))
