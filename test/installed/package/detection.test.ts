// Simulated hosts: the real Cordis, scope and agent packages, with stand-ins for the two that differ.
import { expect, test } from 'vitest'
import { consumerProject } from '../../support/consumer.ts'
import { NEWEST, RECORDS, writeStandIns } from '../../support/stand-in/packages.ts'

const PROBE = `
  import { Context } from '@deepseek-ai/cordis'
  import Agents from '@deepseek-ai/dsh-agent'
  import Plugin from 'dsh-jobs-xstate'
  const ctx = new Context()
  await ctx.plugin(Agents)
  await ctx.plugin(Plugin)
  const records = []
  const agent = { id: 'ann', ctx, session: { id: 'ann', append: (type) => records.push(type) } }
  ctx.agents.register(agent)
  const { jobs } = ctx
  jobs.attachController('test')
  const api = jobs.events ? 'ring' : 'callbacks'
  const owner = jobs.events ? 'ann' : agent
  const done = Promise.resolve({ status: 'completed', exitCode: 0 })
  const id = jobs.start({ kind: 'bash', label: 'x', owner, run: () => ({ cancel() {}, done }) })
  const aborted = jobs.wait(id, 1000, owner, AbortSignal.abort()).catch((error) => error.name)
  const { exitCode } = await jobs.wait(id, 1000, owner)
  const unknown = await jobs.wait('nope', 1).catch((error) => [error.name, error.code].join())
  console.log(JSON.stringify({ api, id, records, exitCode, unknown, aborted: await aborted }))`

function probe(host) {
  const project = consumerProject(
    ...['cordis', 'dsh-scope', 'dsh-agent'].map((name) => `@deepseek-ai/${name}`),
  )
  writeStandIns(project, host)
  const { stdout, stderr } = project.run(PROBE)
  expect(stderr).toBe('')
  return JSON.parse(stdout)
}

const CALLBACK = { api: 'callbacks', id: 'bash-1', records: [], unknown: 'Error,', aborted: 'Error' }
const RING = { ...CALLBACK, api: 'ring', exitCode: 0 }
const RECORDING = { ...RING, id: expect.stringMatching(/^bash-[0-9a-f]{16}$/), records: RECORDS }

test.each([
  ['0.1.0 to 0.1.6', {}, CALLBACK],
  ['0.1.7 to 0.2.0', { view: true }, RING],
  ['0.2.0, if only one record type is known', { view: true, known: ['job/registered'] }, RING],
  ['0.2.1', { view: true, known: RECORDS }, RECORDING],
  ['0.2.2 and later', NEWEST, { ...RECORDING, unknown: 'JobError,JOB_NOT_FOUND', aborted: 'AbortError' }],
])('serves the API of harness %s', (_name, host, expected) => {
  expect(probe(host)).toEqual(expected)
})
