import { createActor } from 'xstate'
import { expect, test } from 'vitest'
import { activityMachine, jobMachine, ownerMachine, registryMachine } from '../../machines/index.ts'

test.each([
  ['job', jobMachine],
  ['activity', activityMachine],
  ['owner', ownerMachine],
  ['registry', registryMachine],
])('the %s chart explains itself, and is plain data for the Stately tools', (id, machine) => {
  expect(machine.id).toBe(id)
  for (const node of [machine.root, ...Object.values(machine.states)])
    expect(node.description).toMatch(/\w\.$/)
  const { states } = machine.config
  expect(JSON.parse(JSON.stringify(states))).toEqual(states)
})

test('the charts run on their own, and a freed child id is used again', () => {
  const registry = createActor(registryMachine, { input: { limit: 2 } }).start()
  registry.send({ type: 'OPEN_OWNER' })
  const owner = registry.getSnapshot().children['owner-0']
  for (let count = 0; count < 3; count++) owner.send({ type: 'ADMIT' })
  owner.getSnapshot().children['job-0'].send({ type: 'START_FAILED' })
  owner.send({ type: 'ADMIT' })
  expect(Object.keys(owner.getSnapshot().children).sort()).toEqual(['job-0', 'job-1'])
})

test('an annex takes owners, hears of a new limit, and closes with the registry', () => {
  const registry = createActor(registryMachine, { input: { limit: 2 } }).start()
  registry.send({ type: 'OPEN_ANNEX' })
  const annex = registry.getSnapshot().children['annex-0']
  annex.send({ type: 'OPEN_OWNER' })
  annex.send({ type: 'OPEN_ANNEX' })
  const owner = annex.getSnapshot().children['owner-0']
  expect(owner.getSnapshot().context.limit).toBe(2)
  registry.send({ type: 'SET_LIMIT', limit: 5 })
  expect(owner.getSnapshot().context.limit).toBe(5)
  registry.send({ type: 'CLOSE' })
  expect([registry, annex, owner].map((actor) => actor.getSnapshot().value)).toEqual(Array(3).fill('closed'))
})

test('a job has one activity actor at most, which ends with it', () => {
  const job = createActor(jobMachine).start()
  job.send({ type: 'STARTED', id: 'bash-1' })
  const actors = [1, 2].map(() => (job.send({ type: 'WATCH' }), job.getSnapshot().children.activity))
  const statuses = () => actors.map((actor) => actor.getSnapshot().status)
  expect(statuses()).toEqual(['stopped', 'active'])
  job.send({ type: 'DONE', status: 'completed' })
  expect(statuses()).toEqual(['stopped', 'stopped'])
})
