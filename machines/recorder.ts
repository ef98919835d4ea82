// When the journal writes to its file, and what the journal does while writes fail. The package does not
// export this chart.
//
// `file` and `intake` are parallel, because a closing journal still records the end of its live jobs,
// whatever state the file is in. src/journal/recorder.ts runs the timers, and sends an event when a write
// fails.
import { assertEvent, assign, setup } from 'xstate'
import { effects } from './effect.ts'

/** The least time between two warnings about the same kind of intermittent failure. */
const WARNING_GAP_MS = 60_000

export type RecorderEvent =
  /** A job's start or end, or a new limit. The change must be in the file before it is announced. */
  | { type: 'CHANGED' }
  /** A change that can wait briefly, to share a commit with others. */
  | { type: 'AMENDED' }
  /** Code in this process is about to read the file. */
  | { type: 'READING' }
  | { type: 'DUE' }
  | { type: 'WRITTEN' }
  | { type: 'LOCKED' | 'FAILED' | 'UNUSABLE'; at: number }
  | { type: 'CLOSE' }
  | { type: 'GRACE_OVER' }
  /** None of the jobs that the journal records is still live. */
  | { type: 'DRAINED' }
  | { type: 'FINISHED' }

interface RecorderContext {
  warnedAt: Partial<Record<RecorderEvent['type'], number>>
  /** The kinds of failure that have been warned of since the last successful write. */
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
/** Shared by `locked` and `failing`. A retry never waits for the file's lock, so no job is delayed. */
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
            // Trying a lock again is cheap, so every change and read retries at once.
            locked: { ...RETRYING, on: { CHANGED: RETRY, READING: RETRY, ...RETRYING.on } },
            failing: RETRYING,
          },
        },
        intake: {
          initial: 'open',
          states: {
            open: { on: { CLOSE: 'closing' } },
            // A shutdown looks the same as disabling the plugin, so output is logged a little longer.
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
