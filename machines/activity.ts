// What a silent job's processes are doing. A job gets this chart only once they have been looked at.
//
// The shell reports signs whenever they change, and the order of the guards in `judging` is the order
// in which they count. Only `blocked` heeds the stall limit, so a job in any other state is safe from it.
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
  waitsOn: Obstacle | null
}

export interface ActivityContext {
  signs: Signs | null
}

export type ActivityChartEvent =
  { type: 'SEEN'; signs: Signs } | { type: 'LOST' } | { type: 'RESET' } | { type: 'STALL_OVERDUE' }

const chart = setup({
  types: { context: {} as ActivityContext, events: {} as ActivityChartEvent },
  guards: {
    hasWorked: ({ context }) => context.signs!.worked,
    listens: ({ context }) => context.signs!.listens,
    hasTimer: ({ context }) => context.signs!.hasTimer === true,
    mayHaveTimer: ({ context }) => context.signs!.hasTimer === null,
  },
  actions: {
    keepSigns: assign(({ event }) => {
      assertEvent(event, 'SEEN')
      return { signs: event.signs }
    }),
    dropSigns: assign({ signs: null }),
    announceActivity: effect,
    startStallClock: effect,
    reportStall: effect,
  },
})

const { on: whileKnown } = chart.createStateConfig({
  on: {
    SEEN: { target: 'judging', actions: 'keepSigns' },
    LOST: { target: 'unknown', actions: ['dropSigns', 'announceActivity'] },
    RESET: { target: 'unknown', actions: 'dropSigns' },
  },
})

export const activityMachine = chart.createMachine({
  id: 'activity',
  description: "What a silent job's processes are doing.",
  context: { signs: null },
  initial: 'unknown',
  states: {
    unknown: {
      description: 'The job has written something, or its processes cannot be seen.',
      on: { SEEN: { target: 'judging', actions: 'keepSigns' } },
    },
    judging: {
      description: 'Weighs new signs, and is left at once.',
      always: [
        { guard: 'hasWorked', target: 'working', actions: 'announceActivity' },
        { guard: 'listens', target: 'listening', actions: 'announceActivity' },
        { guard: 'hasTimer', target: 'sleeping', actions: 'announceActivity' },
        { guard: 'mayHaveTimer', target: 'idle', actions: 'announceActivity' },
        { target: 'blocked', actions: ['startStallClock', 'announceActivity'] },
      ],
    },
    working: { description: 'CPU use, I/O or new processes, however slight.', on: whileKnown },
    listening: { description: 'Otherwise idle, with a listening socket.', on: whileKnown },
    sleeping: { description: 'Waits for a timer.', on: whileKnown },
    idle: {
      description: 'No activity, but the system does not tell whether a timer is set.',
      on: whileKnown,
    },
    blocked: {
      description: 'No activity, and no timer is set.',
      on: { ...whileKnown, STALL_OVERDUE: { actions: 'reportStall' } },
    },
  },
})
