// What a silent job's processes are doing. A job gets this chart once its processes have been sampled, or
// once the job has been silent for a long time.
//
// src/core/lifecycle/live-activity.ts sends the signs whenever they change. The guards in `judging` are in
// order of precedence. The same file sends three deadlines:
// - NOTICE_OVERDUE, for the stall notice, is handled in `ticking`, `idle` and `blocked`.
// - STALL_OVERDUE, for `maxStalledMs`, is handled only in `blocked`, so no other state gets a job stopped.
// - SILENCE_OVERDUE, for the silence notice, applies even if there are no signs.
//
// A job gets at most one notice. Once a notice is recorded, both notices' deadlines are ignored.
import { assertEvent, assign, setup } from 'xstate'
import { effects } from './effect.ts'

export type ActivityState =
  'unknown' | 'judging' | 'working' | 'listening' | 'watching' | 'ticking' | 'sleeping' | 'idle' | 'blocked'

/** What a process waits for. `resumption` is the signal that continues a suspended process. */
export type Obstacle = 'lock' | 'pipe' | 'connection' | 'disk' | 'resumption'

export interface Signs {
  /** There has been recent CPU use, I/O or a new process, beyond what idle timers cause. */
  worked: boolean
  listens: boolean
  ports: number[]
  /** Whether a timer will wake one of the processes. Null if the operating system does not report timers. */
  hasTimer: boolean | null
  /** Some of the job's work may be in processes that cannot be sampled. */
  isPartial: boolean
  waitsOn: Obstacle | null
  watchesFiles?: boolean
  /** The job is waiting on another job, which is working. */
  awaitsWork?: boolean
  /** Timers have recently woken the job's processes, which then did almost nothing. */
  ticked?: boolean
  /** One of the processes is sleeping on purpose, or that cannot be ruled out. */
  maySleep?: boolean
}

export interface ActivityContext {
  signs: Signs | null
  /** The job's agent has been sent a stall notice or a silence notice. Undefined until then. */
  isTold?: true
}

/**
 * `SEEN`: the samples show new signs. `LOST`: a sample failed or found no process. `RESET`: output came,
 * sampling was switched off, or an on-demand sample expired. `STALL_OVERDUE`, `NOTICE_OVERDUE` and
 * `SILENCE_OVERDUE`: `maxStalledMs`, `stallNoticeMs` or `silenceNoticeMs` has passed. `TOLD`: the agent's
 * Session has recorded either notice.
 */
export type ActivityChartEvent =
  | { type: 'SEEN'; signs: Signs }
  | { type: 'LOST' }
  | { type: 'RESET' }
  | { type: 'STALL_OVERDUE' }
  | { type: 'NOTICE_OVERDUE' }
  | { type: 'SILENCE_OVERDUE'; isBusy: boolean }
  | { type: 'TOLD' }

/** The stall clock runs in the states that can send a stall notice, and keeps running after the notice. */
export const isStalled = ({ value, context }: { value: ActivityState; context: ActivityContext }): boolean =>
  value === 'ticking' || value === 'blocked' || (value === 'idle' && !context.signs!.maySleep)

export const ACTIVITY_EFFECTS = [
  'announceActivity',
  'startIdleClock',
  'startStallClock',
  'noticeStall',
  'noticeSilence',
  'reportStall',
] as const

const chart = setup({
  types: { context: {} as ActivityContext, events: {} as ActivityChartEvent },
  guards: {
    hasSigns: ({ context }) => context.signs !== null,
    hasWorked: ({ context }) => context.signs!.worked,
    listens: ({ context }) => context.signs!.listens,
    watchesFiles: ({ context }) => context.signs!.watchesFiles === true,
    awaitsWork: ({ context: { signs } }) => signs!.awaitsWork === true && !signs!.maySleep,
    onlyTicks: ({ context: { signs } }) => signs!.ticked === true && !signs!.maySleep && !signs!.isPartial,
    hasTimer: ({ context }) => context.signs!.hasTimer === true,
    isPartial: ({ context }) => context.signs!.isPartial,
    mayHaveTimer: ({ context }) => context.signs!.hasTimer === null,
    isUntold: ({ context }) => !context.isTold,
    isNoSleeper: ({ context }) => !context.isTold && !context.signs!.maySleep,
    isUnexplained({ context: { signs, isTold }, event }) {
      assertEvent(event, 'SILENCE_OVERDUE')
      return !isTold && !event.isBusy && !signs?.listens && !signs?.watchesFiles
    },
  },
  actions: {
    keepSigns: assign(({ event }) => {
      assertEvent(event, 'SEEN')
      return { signs: event.signs }
    }),
    dropSigns: assign({ signs: null }),
    markTold: assign({ isTold: true }),
    ...effects(ACTIVITY_EFFECTS),
  },
})

const { on: whileAtRest } = chart.createStateConfig({
  on: {
    SEEN: { target: 'judging', actions: 'keepSigns' },
    LOST: { guard: 'hasSigns', target: 'unknown', actions: ['dropSigns', 'announceActivity'] },
    RESET: { target: 'unknown', actions: 'dropSigns' },
    TOLD: { actions: 'markTold' },
  },
})

const { on: whileSilent } = chart.createStateConfig({
  on: { ...whileAtRest, SILENCE_OVERDUE: { guard: 'isUnexplained', actions: 'noticeSilence' } },
})

const { on: whileStalled } = chart.createStateConfig({
  on: { ...whileSilent, NOTICE_OVERDUE: { guard: 'isUntold', actions: 'noticeStall' } },
})

export const activityMachine = chart.createMachine({
  id: 'activity',
  description: "What a silent job's processes are doing.",
  context: { signs: null },
  initial: 'unknown',
  states: {
    unknown: {
      description: 'The job has written something, or not all of its processes can be seen.',
      on: whileSilent,
    },
    judging: {
      description: 'Weighs new signs, and is left at once.',
      always: [
        { guard: 'hasWorked', target: 'working', actions: 'announceActivity' },
        { guard: 'listens', target: 'listening', actions: 'announceActivity' },
        { guard: 'watchesFiles', target: 'watching', actions: 'announceActivity' },
        { guard: 'awaitsWork', target: 'working', actions: 'announceActivity' },
        { guard: 'onlyTicks', target: 'ticking', actions: ['startIdleClock', 'announceActivity'] },
        { guard: 'hasTimer', target: 'sleeping', actions: 'announceActivity' },
        { guard: 'isPartial', target: 'unknown', actions: 'announceActivity' },
        { guard: 'mayHaveTimer', target: 'idle', actions: ['startIdleClock', 'announceActivity'] },
        { target: 'blocked', actions: ['startStallClock', 'announceActivity'] },
      ],
    },
    working: {
      description: 'CPU use, I/O or new processes, of its own or of a job that it waits on.',
      on: whileSilent,
    },
    listening: { description: 'Otherwise idle, with a listening socket.', on: whileAtRest },
    watching: { description: 'Otherwise idle, and waits for files to change.', on: whileAtRest },
    ticking: { description: 'Wakes only on timers, and does next to nothing.', on: whileStalled },
    sleeping: { description: 'Waits for a timer.', on: whileSilent },
    idle: {
      description: 'No activity, but the system does not tell whether a timer is set.',
      on: { ...whileSilent, NOTICE_OVERDUE: { guard: 'isNoSleeper', actions: 'noticeStall' } },
    },
    blocked: {
      description: 'No activity, and no timer is set.',
      on: { ...whileStalled, STALL_OVERDUE: { actions: 'reportStall' } },
    },
  },
})
