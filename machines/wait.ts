// Decides when a wait is over. The package does not export this chart.
//
// src/wait/wait.ts sends each job's standing whenever one changes, and runs the timers. `clock` and `goal`
// are parallel, because time can run out in any phase.
//
// A background wait continues until its answer is delivered, so that the answer is still true on delivery.
import { and, assertEvent, assign, not, or, setup, stateIn } from 'xstate'
import { effects } from './effect.ts'

/**
 * - `moved`: the job has gone idle on a port other than the awaited one.
 * - `rested`: the job has finished reacting to the agent's edits.
 * - `broken`: the job is still running, but a tool in it has crashed or failed.
 * - `died`: the job has ended badly without doing what was awaited.
 * - `dropped`: the agent killed the job during the wait.
 */
export type Standing =
  'pending' | 'matched' | 'listening' | 'moved' | 'rested' | 'broken' | 'ended' | 'died' | 'dropped'

export type Goal = 'first' | 'every job' | 'every port' | 'each match'

export interface Progress {
  jobs: Standing[]
  /** All of the awaited ports must be open, and at least one is not open yet. */
  lacksPort: boolean
}

export interface WaitInput {
  goal: Goal
  /** The wait is for a line or a port, and not only for a job's end. */
  hasCondition: boolean
  isInBackground: boolean
  /** How many more waits the agent may have. At 0, this wait is refused. */
  room: number
}

interface WaitContext extends WaitInput, Progress {
  /** How many consecutive pauses between reports had new matches. Each such pause doubles the next. */
  floods: number
}

export type WaitEvent =
  | ({ type: 'SEEN' } & Progress)
  /** The output and ports that the jobs had before the wait began have been checked. */
  | { type: 'CAUGHT_UP' }
  | { type: 'TIME_UP' }
  | { type: 'GRACE_OVER' }
  /** The lines that follow a match have had time to arrive. */
  | { type: 'GATHERED' }
  | { type: 'RESTED' }
  /** The model has been given the wait's answer. */
  | { type: 'DELIVERED' }
  /** The caller ends the wait early, and wants the results so far. */
  | { type: 'RELEASE' }
  /** The wait's agent is gone. */
  | { type: 'STOP' }

export const WAIT_EFFECTS = [
  'begin',
  'startGrace',
  'gather',
  'startRest',
  'endPhase',
  'reportMatches',
  'announce',
  'finish',
] as const

const MOST_FLOODS = 8

const hasEnded = (job: Standing): boolean => ['ended', 'died', 'dropped'].includes(job)

function isReached({ goal, hasCondition, jobs, lacksPort }: WaitContext): boolean {
  const isMet = (job: Standing): boolean => job !== 'pending'
  if (jobs.every(hasEnded)) return true
  if (goal === 'each match') return jobs.includes('matched')
  if (goal === 'first') return jobs.some((job) => isMet(job) && job !== 'dropped')
  // After any of these, the jobs will not all become ready, so there is no point in waiting longer.
  if (jobs.includes('moved') || jobs.includes('broken') || (hasCondition && jobs.includes('died')))
    return true
  return !lacksPort && (goal === 'every port' || jobs.every(isMet))
}

export const waitMachine = setup({
  types: { context: {} as WaitContext, events: {} as WaitEvent, input: {} as WaitInput },
  guards: {
    hasRoom: ({ context }) => context.room > 0,
    isInBackground: ({ context }) => context.isInBackground,
    repeats: ({ context }) => context.goal === 'each match',
    isReached: ({ context }) => isReached(context),
    hasLiveMatch: ({ context }) => context.jobs.includes('matched'),
    haveAllEnded: ({ context }) => context.jobs.every(hasEnded),
    areAllDropped({ event }) {
      assertEvent(event, 'SEEN')
      return event.jobs.every((job) => job === 'dropped')
    },
  },
  actions: {
    keepProgress: assign(({ event }) => {
      assertEvent(event, 'SEEN')
      return { jobs: event.jobs, lacksPort: event.lacksPort }
    }),
    lengthenRest: assign({ floods: ({ context }) => Math.min(context.floods + 1, MOST_FLOODS) }),
    resetRest: assign({ floods: 0 }),
    ...effects(WAIT_EFFECTS),
  },
}).createMachine({
  id: 'wait',
  context: ({ input }) => ({ ...input, jobs: ['pending'], lacksPort: true, floods: 0 }),
  initial: 'admitting',
  states: {
    admitting: { always: [{ guard: 'hasRoom', target: 'active' }, { target: 'refused' }] },
    active: {
      type: 'parallel',
      entry: 'begin',
      on: {
        SEEN: [{ guard: 'areAllDropped', target: 'stopped' }, { actions: 'keepProgress' }],
        DELIVERED: { guard: or([stateIn('#queued'), stateIn('#expired')]), target: 'delivered' },
        RELEASE: 'released',
        STOP: 'stopped',
      },
      states: {
        // However short the timeout, output and ports from before the wait began are still checked.
        clock: {
          initial: 'catchingUp',
          states: {
            catchingUp: { on: { CAUGHT_UP: 'running', TIME_UP: 'overdue' } },
            running: { on: { TIME_UP: 'expiring' } },
            overdue: { entry: 'startGrace', on: { CAUGHT_UP: 'expiring', GRACE_OVER: 'expiring' } },
            expiring: {
              always: [
                { guard: 'isInBackground', target: 'expired' },
                { guard: 'isReached', target: '#wait.answered' },
                { target: '#wait.timedOut' },
              ],
            },
            expired: { id: 'expired', entry: 'announce' },
          },
        },
        goal: {
          initial: 'waiting',
          states: {
            waiting: {
              always: [
                { guard: and(['isReached', 'hasLiveMatch']), target: 'gathering' },
                { guard: 'isReached', target: 'reached' },
              ],
            },
            gathering: {
              entry: 'gather',
              exit: 'endPhase',
              always: { guard: not(and(['isReached', 'hasLiveMatch'])), target: 'waiting' },
              on: { GATHERED: [{ guard: 'repeats', target: 'resting' }, { target: 'reached' }] },
            },
            reached: {
              always: [{ guard: 'isInBackground', target: 'queued' }, { target: '#wait.answered' }],
            },
            queued: {
              id: 'queued',
              entry: 'announce',
              always: { guard: not('isReached'), target: 'waiting' },
            },
            resting: {
              entry: ['startRest', 'reportMatches', 'announce'],
              exit: 'endPhase',
              always: { guard: 'haveAllEnded', target: 'reached' },
              on: {
                RESTED: [
                  { guard: 'hasLiveMatch', target: 'waiting', actions: 'lengthenRest' },
                  { target: 'waiting', actions: 'resetRest' },
                ],
              },
            },
          },
        },
      },
    },
    answered: { type: 'final', entry: 'finish' },
    timedOut: { type: 'final', entry: 'finish' },
    delivered: { type: 'final', entry: 'finish' },
    released: { type: 'final', entry: 'finish' },
    stopped: { type: 'final', entry: 'finish' },
    refused: { type: 'final' },
  },
})
