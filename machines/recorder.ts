// When the journal writes to its file, and what it does while that gives trouble. It is not exported.
//
// `file` and `intake` run side by side: a journal that is closing still records the end of its live jobs,
// whatever the file does. Timers are the shell's, and a write that fails comes back as an event.
import { assertEvent, assign, setup } from 'xstate'
import { effects } from './effect.ts'

/** Trouble that comes and goes is told of no more often than this. */
const WARNING_GAP_MS = 60_000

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
  warnedAt: Partial<Record<RecorderEvent['type'], number>>
  /** The kinds of trouble that were told of since the last write that worked. */
  told: RecorderEvent['type'][]
}

export const RECORDER_EFFECTS = [
  'write',
  'retry',
  'warn',
  'startDelay',
  'startRetryTimer',
  'clearTimer',
  'startGrace',
  'stopKeepingOutput',
  'finish',
  'release',
] as const

const RETRY = { actions: 'retry' } as const
/** No job waits for the file in such a state. */
const RETRYING = {
  entry: 'startRetryTimer',
  exit: 'clearTimer',
  on: { DRAINED: RETRY, DUE: RETRY, WRITTEN: { target: 'saved', actions: 'noteRecovery' } },
} as const

export const recorderMachine = setup({
  types: { context: {} as RecorderContext, events: {} as RecorderEvent },
  guards: {
    isNewTrouble({ context, event }) {
      assertEvent(event, ['LOCKED', 'FAILED'])
      const sinceWarningMs = event.at - (context.warnedAt[event.type] ?? -Infinity)
      return !context.told.includes(event.type) && sinceWarningMs >= WARNING_GAP_MS
    },
  },
  actions: {
    noteWarning: assign(({ context, event }) => {
      assertEvent(event, ['LOCKED', 'FAILED'])
      return {
        warnedAt: { ...context.warnedAt, [event.type]: event.at },
        told: [...context.told, event.type],
      }
    }),
    noteRecovery: assign({ told: [] }),
    ...effects(RECORDER_EFFECTS),
  },
}).createMachine({
  id: 'recorder',
  context: { warnedAt: {}, told: [] },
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
              { guard: 'isNewTrouble', target: '.locked', actions: ['noteWarning', 'warn'] },
              { target: '.locked' },
            ],
            FAILED: [
              { guard: 'isNewTrouble', target: '.failing', actions: ['noteWarning', 'warn'] },
              { target: '.failing' },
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
            // A lock costs nothing to try again.
            locked: { ...RETRYING, on: { CHANGED: RETRY, READING: RETRY, ...RETRYING.on } },
            failing: RETRYING,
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
