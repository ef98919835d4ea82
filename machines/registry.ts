// XState copies a parent's children at every spawn and stop, which is slow for a registry with thousands of
// owners. So further owners can go in a shard: a child that runs this same chart, and gets the same events
// from its parent as an owner does. The chart's exported names call a shard an annex.
import {
  assertEvent,
  assign,
  createMachine,
  enqueueActions,
  setup,
  spawnChild,
  stopChild,
  type AnyStateMachine,
} from 'xstate'
import { effect } from './effect.ts'
import { ownerMachine, type SetLimit } from './owner.ts'
import { endedChildIn, withFreeSlot, withoutSlot, type ChildDone } from './slots.ts'

export interface RegistryContext {
  /** The most live jobs that one owner may have. */
  limit: number
  /** Child ids of the owners and shards, the newest last. */
  slots: string[]
}

export type RegistryChartEvent =
  { type: 'OPEN_OWNER' } | { type: 'OPEN_ANNEX' } | SetLimit | { type: 'CLOSE' } | ChildDone

const newestSlot = ({ context }: { context: RegistryContext }): string => context.slots.at(-1)!
const inputOf = ({ context }: { context: RegistryContext }): { limit: number } => ({ limit: context.limit })

/** Shards do not nest. If a shard is asked to open a shard, the child ends at once. */
const noShard: AnyStateMachine = createMachine({ initial: 'closed', states: { closed: { type: 'final' } } })

const chart = setup({
  types: { context: {} as RegistryContext, events: {} as RegistryChartEvent, input: {} as { limit: number } },
  actors: { owner: ownerMachine, annex: noShard },
  guards: {
    hasNoOwner: ({ context }) => context.slots.length === 0,
  },
  actions: {
    keepLimit: assign(({ event }) => {
      assertEvent(event, 'SET_LIMIT')
      return { limit: event.limit }
    }),
    passLimitOn: enqueueActions(({ context: { slots, limit }, enqueue }) => {
      for (const slot of slots) enqueue.sendTo(slot, { type: 'SET_LIMIT', limit })
    }),
    takeSlot: assign(({ context }) => ({ slots: withFreeSlot(context.slots, 'owner') })),
    spawnOwner: spawnChild('owner', { id: newestSlot, input: inputOf }),
    takeAnnexSlot: assign(({ context }) => ({ slots: withFreeSlot(context.slots, 'annex') })),
    spawnAnnex: spawnChild('annex', { id: newestSlot, input: inputOf }),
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
        OPEN_ANNEX: { actions: ['takeAnnexSlot', 'spawnAnnex', 'admit'] },
        'xstate.done.actor.*': { actions: ['freeSlot', 'dropOwner'] },
        SET_LIMIT: { actions: ['keepLimit', 'passLimitOn'] },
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

export const registryMachine = chart.provide({ actors: { annex: chart } })
