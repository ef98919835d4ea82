// How one job reacts to its agent's edits. This chart is not exported.
//
// `edit` follows the agent's tool calls, and says whether what the job does now is their doing. `run` follows the
// job: at rest, rebuilding, and then passed, failed or crashed. The shell looks at the job's output and processes,
// and each look is an event that carries the times, so the chart needs no timer.
import { and, assertEvent, assign, not, or, setup, stateIn } from 'xstate'
import { effects } from './effect.ts'

/** `unjudged`: no tool in the job has said how its run went. */
export type Outcome = 'unjudged' | 'passed' | 'failed' | 'crashed'

/** How long a job may be silent and idle before it counts as at rest, by what it has yet to print or do. */
const PATIENCE_MS = {
  /** Longer than `tsc` pauses between two runs. */
  nothing: 300,
  'more output': 700,
  /** Such as a server's ready line, which it may never print. */
  'likely result': 3000,
  /** A test may sleep, and a server may wait for its database. */
  result: 10_000,
  /** Where no process can be seen, a long build is silent and looks idle. */
  'unseen result': 60_000,
}

/** Work often goes on briefly after the last line, so the patience runs this much ahead for processes. */
const WIND_DOWN_MS = 200
/** A job that is busy for longer is at work of its own, unless it is a watcher with a result to come. */
const LONGEST_START_MS = 10_000

export interface Look {
  /** Since the last look, the job has printed a line that is not routine. */
  hasNews: boolean
  /** Since the last look, a tool has reported a result or a failure, or the job's ports have changed. */
  hasVerdict: boolean
  isBusy: boolean
  isWatcher: boolean
  /** A tool in the job has given a result at some time. */
  hasResults: boolean
  awaits: keyof typeof PATIENCE_MS
  /** What is left of the time that the job gets to begin after the latest edit. */
  momentLeftMs: number
  silentMs: number
  idleMs: number
  /** Since the job began, or left its rest. */
  runMs: number
}

export interface ReactionContext {
  /** The tool calls under way that may edit. A Code Mode program's calls are inside its own. */
  calls: number
  /** A run may have begun before the latest edit, so the next result may not be that edit's. */
  isOvertaken: boolean
  /** The job was never seen idle, so its processes say nothing of a rebuild. */
  isAlwaysBusy: boolean
}

export type ReactionEvent =
  | { type: 'EDIT_BEGAN' }
  | { type: 'EDIT_ENDED'; hasPrinted: boolean }
  /** The call has ended, and was no edit after all. */
  | { type: 'EDIT_DROPPED' }
  | ({ type: 'LOOKED' } & Look)
  /** `hasAnswered`: each tool in the job has given a result since the latest edit. */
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
    // A job may have started in the middle of a call.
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
        // A call is under way, or the run that followed one.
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
        // At work of its own, as a build is, which nobody waits for after an edit.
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
