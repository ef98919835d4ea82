// One job, from admission to its end. Every rule about what may happen to a job is in this file.
//
// Producers and listeners never run inside the chart, so a cancellation takes two steps: the code around the
// chart calls the producer's `cancel`, and then sends the result as an event. The first ending wins because
// the three endings are final states. Context and events hold no label, output or reason, because XState
// inspectors can see both.
import { assertEvent, assign, setup, spawnChild, stopChild } from 'xstate'
import { activityMachine } from './activity.ts'
import { effects } from './effect.ts'

export type JobState = 'registered' | 'running' | 'stopping' | 'settled' | 'failed' | 'killed'

export type Teardown = 'owner-teardown' | 'service-teardown'

export type Stopper = 'caller' | 'user' | 'maxRuntimeMs' | 'maxQuietMs' | 'maxStalledMs' | Teardown

export interface JobContext {
  id: string | null
  /** Who first asked the job to stop. A later teardown takes that place. */
  stoppedBy: Stopper | null
  /** Everyone else who asked the job to stop. Undefined if nobody else has. */
  alsoStoppedBy?: readonly Stopper[]
  /** The job has been silent for long enough that its status line says so. */
  quiet: boolean
}

/**
 * `KILL` is sent after the producer's `cancel` has returned. If `cancel` throws during a `kill`, the caller
 * gets the error and the chart gets no event. `QUIET` is repeated every minute of a silence, and
 * `QUIET_LIFTED` means that `quietAfterMs` was switched off or raised. `WATCH` comes with the first sample
 * of the job's activity, or after `silenceNoticeMs` of silence.
 */
export type JobChartEvent =
  | { type: 'STARTED'; id: string }
  | { type: 'START_FAILED' }
  | { type: 'KILL'; by: 'caller' | 'user' }
  | { type: 'TEARDOWN'; by: Teardown }
  | { type: 'CANCEL_ACCEPTED' }
  | { type: 'CANCEL_THREW' }
  | { type: 'DONE'; status: 'completed' | 'killed' | 'failed' }
  | { type: 'DONE_BROKEN' }
  | { type: 'QUIET' }
  | { type: 'RESUMED' }
  | { type: 'QUIET_LIFTED' }
  | { type: 'RUNTIME_EXCEEDED'; by: 'maxRuntimeMs' }
  | { type: 'QUIET_EXCEEDED'; by: 'maxQuietMs' }
  | { type: 'WATCH' }
  | { type: 'STALL_EXCEEDED'; by: 'maxStalledMs' }
  | { type: 'STOP_OVERDUE' }

export const isTeardown = (stopper: Stopper | null): boolean =>
  stopper === 'owner-teardown' || stopper === 'service-teardown'

export type Stoppers = Pick<JobContext, 'stoppedBy' | 'alsoStoppedBy'>

/** Everyone who has asked a job to stop. */
export const stoppersIn = ({ stoppedBy, alsoStoppedBy = [] }: Stoppers): Stopper[] =>
  stoppedBy === null ? [] : [stoppedBy, ...alsoStoppedBy]

/** Avoids building the list that `stoppersIn` does, because this runs for every job in a listing. */
export const hasAskedToStop = (stopper: Stopper, { stoppedBy, alsoStoppedBy }: Stoppers): boolean =>
  stoppedBy === stopper || (alsoStoppedBy?.includes(stopper) ?? false)

function withStopper(before: Stoppers, asker: Stopper, stoppedBy: Stopper): Stoppers {
  if (before.stoppedBy === null) return { stoppedBy }
  const others = [...new Set([...stoppersIn(before), asker])].filter((other) => other !== stoppedBy)
  return others.length > 0 ? { stoppedBy, alsoStoppedBy: others } : { stoppedBy }
}

function statusIn(event: JobChartEvent): string {
  assertEvent(event, 'DONE')
  return event.status
}

function stopperIn(event: JobChartEvent): Stopper {
  assertEvent(event, ['KILL', 'TEARDOWN', 'RUNTIME_EXCEEDED', 'QUIET_EXCEEDED', 'STALL_EXCEEDED'])
  return event.by
}

export const JOB_EFFECTS = [
  'register',
  'cancel',
  'announceStopping',
  'announceProgress',
  'startStopClock',
  'settle',
] as const

const chart = setup({
  types: { context: {} as JobContext, events: {} as JobChartEvent },
  actors: { activity: activityMachine },
  guards: {
    isTornDown: ({ context }) => isTeardown(context.stoppedBy),
    isQuiet: ({ context }) => context.quiet,
    reportsCompleted: ({ event }) => statusIn(event) === 'completed',
    reportsKilled: ({ event }) => statusIn(event) === 'killed',
  },
  actions: {
    keepId: assign(({ event }) => {
      assertEvent(event, 'STARTED')
      return { id: event.id }
    }),
    keepStopper: assign(({ context, event }) => withStopper(context, stopperIn(event), stopperIn(event))),
    addStopper: assign(({ context, event }) =>
      withStopper(context, stopperIn(event), context.stoppedBy ?? stopperIn(event)),
    ),
    markQuiet: assign({ quiet: true }),
    clearQuiet: assign({ quiet: false }),
    dropActivity: stopChild('activity'),
    spawnActivity: spawnChild('activity', { id: 'activity' }),
    ...effects(JOB_EFFECTS),
  },
})

const { on: whileLive } = chart.createStateConfig({
  on: {
    QUIET: { actions: ['markQuiet', 'announceProgress'] },
    QUIET_LIFTED: { guard: 'isQuiet', actions: ['clearQuiet', 'announceProgress'] },
    TEARDOWN: { actions: ['keepStopper', 'cancel'] },
    CANCEL_THREW: { target: 'failed', actions: 'settle' },
    DONE: [
      { guard: 'reportsCompleted', target: 'settled', actions: 'settle' },
      { guard: 'reportsKilled', target: 'killed', actions: 'settle' },
      { target: 'failed', actions: 'settle' },
    ],
    DONE_BROKEN: { target: 'failed', actions: 'settle' },
  },
})

export const jobMachine = chart.createMachine({
  id: 'job',
  description: 'One background job.',
  context: { id: null, stoppedBy: null, quiet: false },
  initial: 'registered',
  states: {
    registered: {
      description: "Holds a slot while the producer's run is on the stack. No caller sees this state.",
      on: {
        STARTED: [
          { guard: 'isTornDown', target: 'running', actions: ['keepId', 'register', 'cancel'] },
          { target: 'running', actions: ['keepId', 'register'] },
        ],
        START_FAILED: { target: 'failed' },
        TEARDOWN: { actions: 'keepStopper' },
      },
    },
    running: {
      description: 'The work is under way.',
      on: {
        KILL: [
          { guard: 'isTornDown', target: 'stopping', actions: ['addStopper', 'announceStopping'] },
          { target: 'stopping', actions: ['keepStopper', 'announceStopping'] },
        ],
        RESUMED: { guard: 'isQuiet', actions: ['clearQuiet', 'announceProgress'] },
        RUNTIME_EXCEEDED: { actions: ['keepStopper', 'cancel'] },
        QUIET_EXCEEDED: { actions: ['keepStopper', 'cancel'] },
        STALL_EXCEEDED: { actions: ['keepStopper', 'cancel'] },
        WATCH: { actions: ['dropActivity', 'spawnActivity'] },
        CANCEL_ACCEPTED: { target: 'stopping', actions: 'announceStopping' },
        ...whileLive,
      },
    },
    stopping: {
      description:
        'The producer took a cancel and has not yet said how the work ended. The slot is still held.',
      entry: ['clearQuiet', 'startStopClock'],
      on: {
        KILL: { actions: ['addStopper', 'announceStopping'] },
        CANCEL_ACCEPTED: { actions: 'announceStopping' },
        STOP_OVERDUE: { target: 'failed', actions: 'settle' },
        ...whileLive,
      },
    },
    settled: { type: 'final', description: 'The work ran to its end. Callers see the status completed.' },
    failed: {
      type: 'final',
      description: 'The work failed, its producer broke the contract, or a stop was never confirmed.',
    },
    killed: { type: 'final', description: 'The producer confirmed that the work was stopped.' },
  },
})
