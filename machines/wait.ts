// When a wait is over. It is not exported.
//
// The shell reports where each job stands whenever that changes. `clock` and `goal` run side by side, since
// time can run out in any phase. Timers are the shell's, and come back as events.
//
// A wait in the background goes on until its answer is delivered, so that the answer is true by then.
import { and, assertEvent, assign, not, or, setup, stateIn } from 'xstate'
import { effects } from './effect.ts'

/**
 * `moved`: the job has come to rest on another port. `rested`: it has finished reacting to the agent's edits.
 * `broken`: it runs on, but has crashed or failed. `died`: it has ended badly, without having done what was waited
 * for. `dropped`: the agent has killed it meanwhile.
 */
export type Standing =
  'pending' | 'matched' | 'listening' | 'moved' | 'rested' | 'broken' | 'ended' | 'died' | 'dropped'

export type Goal = 'first' | 'every job' | 'every port' | 'each match'

export interface Progress {
  jobs: Standing[]
  /** Nothing listens yet on one of the ports that must all be open. */
  lacksPort: boolean
}

export interface WaitInput {
  goal: Goal
  /** It is for a line or a port, and not only for an end. */
  hasCondition: boolean
  isInBackground: boolean
  /** How many more waits its agent may have. */
  room: number
}

interface WaitContext extends WaitInput, Progress {
  /** How many rests in a row have had matches. Each doubles the next. */
  floods: number
}

export type WaitEvent =
  | ({ type: 'SEEN' } & Progress)
  /** What was there before the call has been looked at. */
  | { type: 'CAUGHT_UP' }
  | { type: 'TIME_UP' }
  | { type: 'GRACE_OVER' }
  /** The lines that go with a match have had time to come. */
  | { type: 'GATHERED' }
  | { type: 'RESTED' }
  /** The model has been given its answer. */
  | { type: 'DELIVERED' }
  /** Its caller wants things as they stand. */
  | { type: 'RELEASE' }
  /** Its agent is gone. */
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
  // They will not all be ready now.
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
        // However short the time, what was there before the call counts.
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
