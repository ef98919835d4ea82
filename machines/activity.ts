// What a silent job's processes are doing. A job gets this chart only once they have been sampled.
//
// The shell reports signs whenever they change, and the order of the guards in `judging` is the order
// in which they count. The stall clock runs in `idle` and `blocked`, and has two deadlines. Both states heed
// the notice's. Only `blocked` heeds the limit's, so a job in any other state is safe from it.
import { assertEvent, assign, setup } from 'xstate'
import { effect } from './effect.ts'

export type ActivityState = 'unknown' | 'judging' | 'working' | 'listening' | 'sleeping' | 'idle' | 'blocked'

/** What a process waits for. `resumption` is the signal that lets a suspended one go on. */
export type Obstacle = 'lock' | 'pipe' | 'connection' | 'files' | 'disk' | 'resumption'

export interface Signs {
  /** CPU use, I/O or new processes of late, beyond a server's idle ticking. */
  worked: boolean
  listens: boolean
  ports: number[]
  /** Whether a timer will wake one of the processes; `null` if the system does not tell. */
  hasTimer: boolean | null
  /** Some of the work may be out of sight. */
  isPartial: boolean
  waitsOn: Obstacle | null
}

export interface ActivityContext {
  signs: Signs | null
}

export type ActivityChartEvent =
  | { type: 'SEEN'; signs: Signs }
  | { type: 'LOST' }
  | { type: 'RESET' }
  | { type: 'STALL_OVERDUE' }
  | { type: 'NOTICE_OVERDUE' }

const chart = setup({
  types: { context: {} as ActivityContext, events: {} as ActivityChartEvent },
  guards: {
    hasSigns: ({ context }) => context.signs !== null,
    hasWorked: ({ context }) => context.signs!.worked,
    listens: ({ context }) => context.signs!.listens,
    hasTimer: ({ context }) => context.signs!.hasTimer === true,
    isPartial: ({ context }) => context.signs!.isPartial,
    mayHaveTimer: ({ context }) => context.signs!.hasTimer === null,
  },
  actions: {
    keepSigns: assign(({ event }) => {
      assertEvent(event, 'SEEN')
      return { signs: event.signs }
    }),
    dropSigns: assign({ signs: null }),
    announceActivity: effect,
    startIdleClock: effect,
    startStallClock: effect,
    noticeStall: effect,
    reportStall: effect,
  },
})

const { on: whileAtRest } = chart.createStateConfig({
  on: {
    SEEN: { target: 'judging', actions: 'keepSigns' },
    LOST: { guard: 'hasSigns', target: 'unknown', actions: ['dropSigns', 'announceActivity'] },
    RESET: { target: 'unknown', actions: 'dropSigns' },
  },
})

const { on: whileStalled } = chart.createStateConfig({
  on: { ...whileAtRest, NOTICE_OVERDUE: { actions: 'noticeStall' } },
})

export const activityMachine = chart.createMachine({
  id: 'activity',
  description: "What a silent job's processes are doing.",
  context: { signs: null },
  initial: 'unknown',
  states: {
    unknown: {
      description: 'The job has written something, or not all of its processes can be seen.',
      on: whileAtRest,
    },
    judging: {
      description: 'Weighs new signs, and is left at once.',
      always: [
        { guard: 'hasWorked', target: 'working', actions: 'announceActivity' },
        { guard: 'listens', target: 'listening', actions: 'announceActivity' },
        { guard: 'hasTimer', target: 'sleeping', actions: 'announceActivity' },
        { guard: 'isPartial', target: 'unknown', actions: 'announceActivity' },
        { guard: 'mayHaveTimer', target: 'idle', actions: ['startIdleClock', 'announceActivity'] },
        { target: 'blocked', actions: ['startStallClock', 'announceActivity'] },
      ],
    },
    working: { description: 'CPU use, I/O or new processes, however slight.', on: whileAtRest },
    listening: { description: 'Otherwise idle, with a listening socket.', on: whileAtRest },
    sleeping: { description: 'Waits for a timer.', on: whileAtRest },
    idle: {
      description: 'No activity, but the system does not tell whether a timer is set.',
      on: whileStalled,
    },
    blocked: {
      description: 'No activity, and no timer is set.',
      on: { ...whileStalled, STALL_OVERDUE: { actions: 'reportStall' } },
    },
  },
})
