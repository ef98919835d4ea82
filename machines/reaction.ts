// How one job reacts to its agent's edits. The package does not export this chart.
//
// `edit` tracks the agent's tool calls, and says whether they caused what the job is doing now. `run` tracks
// the job: at rest, rebuilding, and then passed, failed or crashed. src/wait/reaction/observer.ts checks the
// job's output and processes. Each check, called a look, is an event that carries the elapsed times, so the
// chart needs no timer.
import { and, assertEvent, assign, not, or, setup, stateIn } from 'xstate'
import { effects } from './effect.ts'

/** `unjudged` means that no tool in the job has reported a result. */
export type Outcome = 'unjudged' | 'passed' | 'failed' | 'crashed'

/** How long a job must be silent and idle to count as at rest, by what is still expected of the job. */
const PATIENCE_MS = {
  /** Longer than `tsc` pauses between two runs. */
  nothing: 300,
  'more output': 700,
  /** For example a server's ready line, which the server may never print. */
  'likely result': 3000,
  /** A test may sleep, and a server may wait for its database. */
  result: 10_000,
  /** If the job's processes cannot be sampled, a long silent build looks idle. */
  'unseen result': 60_000,
}

/** Work often goes on briefly after the last line, so the required idle time is shorter by this much. */
const WIND_DOWN_MS = 200
/** A job that is busy for longer is doing work unrelated to edits, unless the job is a watcher. */
const LONGEST_START_MS = 10_000

export interface Look {
  /** Since the last look, the job has printed a line that is not routine. */
  hasNews: boolean
  /** Since the last look, a tool has reported a result or a failure, or the job's ports have changed. */
  hasVerdict: boolean
  isBusy: boolean
  isWatcher: boolean
  /** Some tool in the job has reported a result since the job started. */
  hasResults: boolean
  awaits: keyof typeof PATIENCE_MS
  /** What is left of the time that the job gets to start reacting to the latest edit. */
  momentLeftMs: number
  silentMs: number
  idleMs: number
  /** The time since the job started, or was last at rest. */
  runMs: number
}

export interface ReactionContext {
  /** How many tool calls that may edit are under way. A Code Mode program's calls nest in its own call. */
  calls: number
  /** A run may have begun before the latest edit, so the next result may not reflect that edit. */
  isOvertaken: boolean
  /** The job has never been seen idle, so busy processes are no sign of a rebuild. */
  isAlwaysBusy: boolean
}

export type ReactionEvent =
  | { type: 'EDIT_BEGAN' }
  | { type: 'EDIT_ENDED'; hasPrinted: boolean }
  /** The tool call has ended, and turned out not to be an edit. */
  | { type: 'EDIT_DROPPED' }
  | ({ type: 'LOOKED' } & Look)
  /** `hasAnswered` means that each tool in the job has reported a result since the latest edit. */
  | { type: 'JUDGED'; outcome: Outcome; hasAnswered: boolean }

export const REACTION_EFFECTS = ['claimOutput', 'releaseOutput', 'beginRun', 'judge'] as const

function lookIn(event: ReactionEvent): Look {
  assertEvent(event, 'LOOKED')
  return event
}

function isAtRest({ isAlwaysBusy }: ReactionContext, { awaits, silentMs, idleMs, isBusy }: Look): boolean {
  const isIdle = isAlwaysBusy || (!isBusy && idleMs + WIND_DOWN_MS >= PATIENCE_MS[awaits])
  return isIdle && silentMs >= PATIENCE_MS[awaits]
}

const isRunning = or([stateIn('#starting'), stateIn('#rebuilding'), stateIn('#judging')])

const judgedAs = (outcome: Outcome) =>
  ({ guard: { type: 'hasOutcome', params: outcome }, target: `atRest.${outcome}` }) as const

export const reactionMachine = setup({
  types: { context: {} as ReactionContext, events: {} as ReactionEvent },
  guards: {
    hasCalls: ({ context }) => context.calls > 0,
    hasNews: ({ event }) => lookIn(event).hasNews,
    hasVerdict: ({ event }) => lookIn(event).hasVerdict,
    isBusy: ({ event }) => lookIn(event).isBusy,
    isWatcher: ({ event }) => lookIn(event).isWatcher,
    isAlwaysBusy: ({ context }) => context.isAlwaysBusy,
    isAtRest: ({ context, event }) => isAtRest(context, lookIn(event)),
    isMomentOver: ({ event }) => lookIn(event).momentLeftMs <= 0,
    isLongRun: ({ event }) => lookIn(event).runMs >= LONGEST_START_MS,
    isBusyAfterResult: ({ event }) => lookIn(event).hasResults && lookIn(event).silentMs >= LONGEST_START_MS,
    hasPrinted: ({ event }) => event.type === 'EDIT_ENDED' && event.hasPrinted,
    hasAnswered: ({ event }) => event.type === 'JUDGED' && event.hasAnswered,
    hasOutcome: ({ event }, outcome: Outcome) => event.type === 'JUDGED' && event.outcome === outcome,
  },
  actions: {
    addCall: assign({ calls: ({ context }) => context.calls + 1 }),
    // A job that started in the middle of a call sees only the call's end, so the count stops at 0.
    dropCall: assign({ calls: ({ context }) => Math.max(0, context.calls - 1) }),
    markOvertaken: assign({ isOvertaken: true }),
    markCaughtUp: assign({ isOvertaken: false }),
    markAlwaysBusy: assign({ isAlwaysBusy: true }),
    noteIdle: assign({ isAlwaysBusy: ({ context, event }) => context.isAlwaysBusy && lookIn(event).isBusy }),
    ...effects(REACTION_EFFECTS),
  },
}).createMachine({
  id: 'reaction',
  type: 'parallel',
  context: { calls: 0, isOvertaken: false, isAlwaysBusy: false },
  states: {
    edit: {
      initial: 'none',
      on: {
        EDIT_BEGAN: { actions: 'addCall' },
        EDIT_DROPPED: { actions: 'dropCall' },
        EDIT_ENDED: [
          {
            guard: or([isRunning, stateIn('#recent'), 'hasPrinted']),
            target: '.recent',
            actions: ['dropCall', 'markOvertaken'],
          },
          { target: '.recent', actions: 'dropCall' },
        ],
      },
      states: {
        none: {
          id: 'unedited',
          entry: ['markCaughtUp', 'releaseOutput'],
          exit: 'claimOutput',
          always: { guard: 'hasCalls', target: 'open' },
        },
        recent: {
          id: 'recent',
          on: {
            LOOKED: { guard: 'isMomentOver', target: 'open' },
            JUDGED: { guard: 'hasAnswered', target: 'open' },
          },
        },
        // A tool call is under way, or the run that followed a call is.
        open: { always: { guard: not(or(['hasCalls', isRunning])), target: 'none' } },
      },
    },
    run: {
      initial: 'starting',
      states: {
        starting: {
          id: 'starting',
          on: {
            LOOKED: [
              { guard: 'isAtRest', target: 'judging' },
              { guard: and(['isLongRun', not('isWatcher')]), target: 'working' },
              { guard: and(['isBusyAfterResult', 'isBusy']), target: 'judging', actions: 'markAlwaysBusy' },
            ],
          },
        },
        rebuilding: {
          id: 'rebuilding',
          entry: 'beginRun',
          on: {
            LOOKED: [
              { guard: 'isAtRest', target: 'judging', actions: 'noteIdle' },
              { guard: and(['isLongRun', not('isWatcher')]), target: 'working' },
            ],
          },
        },
        // The job is doing long work of its own, such as a build, which a wait after an edit does not await.
        working: {
          on: {
            LOOKED: [
              { guard: 'isWatcher', target: 'starting', actions: 'beginRun' },
              { guard: 'isAtRest', target: 'judging' },
            ],
          },
        },
        judging: {
          id: 'judging',
          entry: 'judge',
          on: { JUDGED: [judgedAs('crashed'), judgedAs('failed'), judgedAs('passed'), { target: 'atRest' }] },
        },
        atRest: {
          initial: 'unjudged',
          on: {
            LOOKED: [
              {
                guard: or([
                  'hasVerdict',
                  and(['hasNews', not(stateIn('#unedited'))]),
                  and(['isBusy', not('isAlwaysBusy'), stateIn('#recent')]),
                ]),
                target: 'rebuilding',
                actions: 'noteIdle',
              },
              { actions: 'noteIdle' },
            ],
          },
          states: { unjudged: {}, passed: {}, failed: {}, crashed: {} },
        },
      },
    },
  },
})
