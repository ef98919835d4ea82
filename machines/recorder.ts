// When the journal writes to its file, and what it does while that gives trouble. It is not exported.
//
// `file` and `intake` run side by side: a journal that is closing still records the end of its live jobs,
// whatever the file does. Timers are the shell's, and a write that fails comes back as an event.
import { assertEvent, assign, setup } from 'xstate'
import { effect } from './effect.ts'

/** Trouble that comes back sooner than this is the same trouble, and the user has been told of it. */
const CALM_MS = 60_000

export type RecorderEvent =
  /** A start, an end or a new limit, which must be in the file before it is announced. */
  | { type: 'CHANGED' }
  /** Something that can wait a moment, to share a commit. */
  | { type: 'AMENDED' }
  /** Someone in this process is about to read the file. */
  | { type: 'READING' }
  | { type: 'DUE' }
  | { type: 'WRITTEN' }
  | { type: 'LOCKED' | 'FAILED' | 'UNUSABLE'; at: number }
  | { type: 'CLOSE' }
  | { type: 'GRACE_OVER' }
  /** No job that it records is live. */
  | { type: 'DRAINED' }
  | { type: 'FINISHED' }

interface RecorderContext {
  lastSeenAt: Partial<Record<RecorderEvent['type'], number>>
}

export const recorderMachine = setup({
  types: { context: {} as RecorderContext, events: {} as RecorderEvent },
  guards: {
    isNewTrouble({ context, event }) {
      assertEvent(event, ['LOCKED', 'FAILED'])
      return event.at - (context.lastSeenAt[event.type] ?? -Infinity) >= CALM_MS
    },
  },
  actions: {
    noteTrouble: assign(({ context, event }) => {
      assertEvent(event, ['LOCKED', 'FAILED'])
      return { lastSeenAt: { ...context.lastSeenAt, [event.type]: event.at } }
    }),
    write: effect,
    retry: effect,
    warn: effect,
    startDelay: effect,
    startRetryTimer: effect,
    clearTimer: effect,
    startGrace: effect,
    stopKeepingOutput: effect,
    finish: effect,
    release: effect,
  },
}).createMachine({
  id: 'recorder',
  context: { lastSeenAt: {} },
  initial: 'recording',
  states: {
    recording: {
      type: 'parallel',
      on: { UNUSABLE: { target: 'closed', actions: 'warn' } },
      states: {
        file: {
          initial: 'saved',
          on: {
            LOCKED: [
              { guard: 'isNewTrouble', target: '.locked', actions: ['noteTrouble', 'warn'] },
              { target: '.locked', actions: 'noteTrouble' },
            ],
            FAILED: [
              { guard: 'isNewTrouble', target: '.failing', actions: ['noteTrouble', 'warn'] },
              { target: '.failing', actions: 'noteTrouble' },
            ],
          },
          states: {
            saved: { on: { CHANGED: { actions: 'write' }, AMENDED: 'delaying' } },
            delaying: {
              entry: 'startDelay',
              exit: 'clearTimer',
              on: {
                CHANGED: { actions: 'write' },
                READING: { actions: 'write' },
                DRAINED: { actions: 'write' },
                DUE: { target: 'saved', actions: 'write' },
              },
            },
            // No job waits for the file in these two. A lock costs nothing to try again.
            locked: {
              entry: 'startRetryTimer',
              exit: 'clearTimer',
              on: {
                CHANGED: { actions: 'retry' },
                READING: { actions: 'retry' },
                DRAINED: { actions: 'retry' },
                DUE: { actions: 'retry' },
                WRITTEN: 'saved',
              },
            },
            failing: {
              entry: 'startRetryTimer',
              exit: 'clearTimer',
              on: { DRAINED: { actions: 'retry' }, DUE: { actions: 'retry' }, WRITTEN: 'saved' },
            },
          },
        },
        intake: {
          initial: 'open',
          states: {
            open: { on: { CLOSE: 'closing' } },
            // A shutdown cannot be told from a user's disabling the row, so output is kept a little longer.
            closing: {
              entry: 'startGrace',
              on: { GRACE_OVER: { target: 'muted', actions: 'stopKeepingOutput' }, DRAINED: 'drained' },
            },
            muted: { on: { DRAINED: 'drained' } },
            drained: { entry: 'finish', on: { FINISHED: '#recorder.closed' } },
          },
        },
      },
    },
    closed: { type: 'final', entry: 'release' },
  },
})
