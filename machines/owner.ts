// One owner's live jobs, and the limit on their number. Jobs are children of their owner, not of the
// registry, because XState copies a parent's children at every spawn and stop. In a flat tree, starting a job
// would take time in proportion to all live jobs.
import { assertEvent, assign, enqueueActions, setup, spawnChild, stopChild } from 'xstate'
import { effect } from './effect.ts'
import { jobMachine, type Teardown } from './job.ts'
import { endedChildIn, withFreeSlot, withoutSlot, type ChildDone } from './slots.ts'

export interface OwnerContext {
  limit: number
  /** Child ids of the live jobs, the newest last. */
  slots: string[]
}

export interface SetLimit {
  type: 'SET_LIMIT'
  limit: number
}

export type OwnerChartEvent = { type: 'ADMIT' } | SetLimit | { type: 'CLOSE'; by: Teardown } | ChildDone

export const ownerMachine = setup({
  types: { context: {} as OwnerContext, events: {} as OwnerChartEvent, input: {} as { limit: number } },
  actors: { job: jobMachine },
  guards: {
    hasCapacity: ({ context }) => context.slots.length < context.limit,
    hasNoLiveJob: ({ context }) => context.slots.length === 0,
  },
  actions: {
    keepLimit: assign(({ event }) => {
      assertEvent(event, 'SET_LIMIT')
      return { limit: event.limit }
    }),
    takeSlot: assign(({ context }) => ({ slots: withFreeSlot(context.slots, 'job') })),
    spawnJob: spawnChild('job', { id: ({ context }) => context.slots.at(-1)! }),
    freeSlot: assign(({ context, event }) => ({ slots: withoutSlot(context.slots, endedChildIn(event)) })),
    dropJob: stopChild(({ event }) => endedChildIn(event)),
    tearDownJobs: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'CLOSE')
      for (const slot of context.slots) enqueue.sendTo(slot, { type: 'TEARDOWN', by: event.by })
    }),
    admit: effect,
    refuseAtLimit: effect,
    finishTeardown: effect,
  },
}).createMachine({
  id: 'owner',
  description: 'The live jobs of one owner, or all those without one.',
  context: ({ input }) => ({ limit: input.limit, slots: [] }),
  initial: 'open',
  states: {
    open: {
      description: 'Admits jobs up to the limit. Nothing queues, and a lower limit stops no job.',
      on: {
        ADMIT: [
          { guard: 'hasCapacity', actions: ['takeSlot', 'spawnJob', 'admit'] },
          { actions: 'refuseAtLimit' },
        ],
        'xstate.done.actor.*': { actions: ['freeSlot', 'dropJob'] },
        SET_LIMIT: { actions: 'keepLimit' },
        CLOSE: { target: 'draining', actions: 'tearDownJobs' },
      },
    },
    draining: {
      description: 'Admits nothing, and waits for its cancelled jobs to end.',
      always: { guard: 'hasNoLiveJob', target: 'closed', actions: 'finishTeardown' },
      on: {
        'xstate.done.actor.*': { actions: ['freeSlot', 'dropJob'] },
        CLOSE: { actions: 'tearDownJobs' },
      },
    },
    closed: { type: 'final', description: 'Every job has ended.' },
  },
})
