import { assign, enqueueActions, setup, spawnChild, stopChild } from 'xstate'
import { effect } from './effect.ts'
import { ownerMachine } from './owner.ts'
import { endedChildIn, withFreeSlot, withoutSlot, type ChildDone } from './slots.ts'

export interface RegistryContext {
  /** The most live jobs that one owner may have. */
  limit: number
  /** Child ids of the owners, the newest last. */
  slots: string[]
}

export type RegistryChartEvent = { type: 'OPEN_OWNER' } | { type: 'CLOSE' } | ChildDone

export const registryMachine = setup({
  types: { context: {} as RegistryContext, events: {} as RegistryChartEvent, input: {} as { limit: number } },
  actors: { owner: ownerMachine },
  guards: {
    hasNoOwner: ({ context }) => context.slots.length === 0,
  },
  actions: {
    takeSlot: assign(({ context }) => ({ slots: withFreeSlot(context.slots, 'owner') })),
    spawnOwner: spawnChild('owner', {
      id: ({ context }) => context.slots.at(-1)!,
      input: ({ context }: { context: RegistryContext }) => ({ limit: context.limit }),
    }),
    freeSlot: assign(({ context, event }) => ({ slots: withoutSlot(context.slots, endedChildIn(event)) })),
    dropOwner: stopChild(({ event }) => endedChildIn(event)),
    closeOwners: enqueueActions(({ context, enqueue }) => {
      for (const slot of context.slots) enqueue.sendTo(slot, { type: 'CLOSE', by: 'service-teardown' })
    }),
    admit: effect,
    finishTeardown: effect,
  },
}).createMachine({
  id: 'registry',
  description: 'The root of the actor tree, with one child per owner.',
  context: ({ input }) => ({ limit: input.limit, slots: [] }),
  initial: 'open',
  states: {
    open: {
      description: 'Takes new owners.',
      on: {
        OPEN_OWNER: { actions: ['takeSlot', 'spawnOwner', 'admit'] },
        'xstate.done.actor.*': { actions: ['freeSlot', 'dropOwner'] },
        CLOSE: { target: 'draining', actions: 'closeOwners' },
      },
    },
    draining: {
      description: 'Takes no owner, and waits for those it has to close.',
      always: { guard: 'hasNoOwner', target: 'closed', actions: 'finishTeardown' },
      on: {
        'xstate.done.actor.*': { actions: ['freeSlot', 'dropOwner'] },
      },
    },
    closed: { type: 'final', description: 'No job is live, and none can start.' },
  },
})
