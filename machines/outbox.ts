// What one agent has yet to be told, and how the notice reaches the agent. The package does not export this
// chart.
//
// The chart knows a fact only by its key. A fact leaves the outbox when the Session has recorded the request
// that reported it, so a Stop or a failed request loses nothing. `request` tracks the agent's next request.
// `draft` tracks the placeholder message that is put in the agent's inbox to trigger a request.
// src/agent/notices/outbox.ts runs the chart and its timer.
import { and, assertEvent, assign, not, setup } from 'xstate'
import { effects } from './effect.ts'

/** Wakes are counted by cause, so that a noisy `repeat` wait (`watch`) cannot use up other notices' wakes. */
export type Cause = 'notice' | 'watch'

const MOST_WAKES: Record<Cause, number> = { notice: Infinity, watch: 10 }

export interface OutboxContext {
  facts: string[]
  /** The facts whose slow work, such as reading a log, is still under way. */
  preparing: string[]
  /** The facts that the latest request reports. */
  told: string[]
  /** How many turns the outbox has started since the user last wrote. */
  wakes: Record<Cause, number>
  /** The user has pressed Stop, and not written since. */
  isMuted: boolean
}

export interface Wake {
  cause: Cause
  isIdle: boolean
  /** How many consecutive wakes the stock job tools' settings allow. */
  mostWakes: number
}

export type OutboxEvent =
  /** A new fact, or a change to an existing fact. */
  | { type: 'ADDED'; key: string; isReady: boolean }
  | { type: 'PREPARED'; key: string }
  /** The fact is no longer true. */
  | { type: 'DROPPED'; key: string }
  /** A fact is worth a request of its own. */
  | ({ type: 'WAKE' } & Wake)
  | { type: 'REQUEST'; hasOnlyNotices: boolean }
  /** The hold has timed out, the request was stopped, or another message has arrived in the inbox. */
  | { type: 'HOLD_OVER' }
  | { type: 'WORDED'; told: string[]; hasMessage: boolean }
  | { type: 'RECORDED' }
  | { type: 'TURN_STOPPED' }
  /**
   * `hasMissedDraft` means that the turn completed just as the draft arrived. It is false after a failed
   * turn, when a wake might only fail again.
   */
  | { type: 'IDLE'; hasMissedDraft: boolean }
  | { type: 'USER_WROTE' }

export const hasWakeLeft = ({ wakes, isMuted }: OutboxContext, { cause, mostWakes }: Wake): boolean =>
  !isMuted && wakes[cause] < Math.min(mostWakes, MOST_WAKES[cause])

const without = (keys: string[], ...gone: string[]): string[] => keys.filter((key) => !gone.includes(key))

const forgetting = ({ facts, preparing, told }: OutboxContext, gone: string[]): Partial<OutboxContext> => ({
  facts: without(facts, ...gone),
  preparing: without(preparing, ...gone),
  told: without(told, ...gone),
})

function keyIn(event: OutboxEvent): string {
  assertEvent(event, ['PREPARED', 'DROPPED'])
  return event.key
}

function wakeIn(event: OutboxEvent): Wake {
  assertEvent(event, 'WAKE')
  return event
}

const NO_WAKES = { notice: 0, watch: 0 }

export const OUTBOX_EFFECTS = [
  'startHold',
  'endHold',
  'word',
  'resumeRequest',
  'confirm',
  'returnStockNotices',
  'wakeAgent',
  'prolongTurn',
  'withdrawDrafts',
  'wakeAgain',
] as const

export const outboxMachine = setup({
  types: { context: {} as OutboxContext, events: {} as OutboxEvent },
  guards: {
    isPreparing: ({ context }) => context.preparing.length > 0,
    hasOnlyNotices: ({ event }) => event.type === 'REQUEST' && event.hasOnlyNotices,
    hasMessage: ({ event }) => event.type === 'WORDED' && event.hasMessage,
    hasMissedDraft: ({ event }) => event.type === 'IDLE' && event.hasMissedDraft,
    isIdle: ({ event }) => wakeIn(event).isIdle,
    isForWatch: ({ event }) => wakeIn(event).cause === 'watch',
    hasWakeLeft: ({ context, event }) => hasWakeLeft(context, wakeIn(event)),
  },
  actions: {
    keepFact: assign(({ context: { facts, preparing, told }, event }) => {
      assertEvent(event, 'ADDED')
      const { key, isReady } = event
      return {
        facts: facts.includes(key) ? facts : [...facts, key],
        preparing: [...without(preparing, key), ...(isReady ? [] : [key])],
        // The request under way was worded before this change, so the fact must be reported again.
        told: without(told, key),
      }
    }),
    markReady: assign({ preparing: ({ context, event }) => without(context.preparing, keyIn(event)) }),
    dropFact: assign(({ context, event }) => forgetting(context, [keyIn(event)])),
    keepTold: assign(({ event }) => {
      assertEvent(event, 'WORDED')
      return { told: event.told }
    }),
    dropTold: assign(({ context }) => forgetting(context, context.told)),
    countWake: assign(({ context: { wakes }, event }) => {
      const { cause } = wakeIn(event)
      return { wakes: { ...wakes, [cause]: wakes[cause] + 1 } }
    }),
    mute: assign({ isMuted: true }),
    resetWakes: assign({ isMuted: false, wakes: NO_WAKES }),
    ...effects(OUTBOX_EFFECTS),
  },
}).createMachine({
  id: 'outbox',
  type: 'parallel',
  context: { facts: [], preparing: [], told: [], wakes: NO_WAKES, isMuted: false },
  on: {
    ADDED: { actions: 'keepFact' },
    PREPARED: { actions: 'markReady' },
    DROPPED: { actions: 'dropFact' },
    TURN_STOPPED: { actions: 'mute' },
    USER_WROTE: { actions: 'resetWakes' },
  },
  states: {
    request: {
      initial: 'none',
      on: {
        // Only a request with nothing but job notices is held. The harness has already emptied the inbox, so
        // a Stop during the hold can lose every message in the request.
        REQUEST: [{ guard: and(['hasOnlyNotices', 'isPreparing']), target: '.held' }, { target: '.wording' }],
        IDLE: { target: '.none', actions: 'returnStockNotices' },
      },
      states: {
        none: {},
        held: {
          entry: 'startHold',
          exit: 'endHold',
          always: { guard: not('isPreparing'), target: 'wording' },
          on: { HOLD_OVER: 'wording' },
        },
        wording: {
          // Two separate effects, so that the request resumes even if `word` throws.
          entry: ['word', 'resumeRequest'],
          on: {
            WORDED: [
              { guard: 'hasMessage', target: 'unrecorded', actions: 'keepTold' },
              // With no message about jobs, a Stop can lose nothing, so the facts are confirmed at once.
              { target: 'none', actions: ['keepTold', 'dropTold', 'confirm'] },
            ],
          },
        },
        unrecorded: { on: { RECORDED: { target: 'none', actions: ['dropTold', 'confirm'] } } },
      },
    },
    draft: {
      initial: 'none',
      // From 0.2.3 the harness returns a dropped request's draft to the inbox, so withdraw the draft.
      on: { IDLE: { target: '.none', actions: 'withdrawDrafts' } },
      states: {
        none: {
          on: {
            WAKE: [
              {
                guard: and(['isIdle', 'hasWakeLeft']),
                target: 'posted',
                actions: ['countWake', 'wakeAgent'],
              },
              // A `repeat` wait never prolongs a turn, or a flood of matches would do so for ever.
              { guard: and([not('isIdle'), not('isForWatch')]), target: 'posted', actions: 'prolongTurn' },
            ],
          },
        },
        posted: {
          on: {
            WORDED: { target: 'none', actions: 'withdrawDrafts' },
            IDLE: { guard: 'hasMissedDraft', target: 'none', actions: ['withdrawDrafts', 'wakeAgain'] },
          },
        },
      },
    },
  },
})
