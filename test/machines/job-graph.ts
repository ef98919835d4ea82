// Paths through the job chart that a program can really take.
import { getAdjacencyMap, getShortestPaths } from '@xstate/graph'
import { fromTransition, initialTransition, transition } from 'xstate'
import { jobMachine } from '../../machines/index.ts'
import { DRIVERS } from './drivers.ts'

export const EVENTS = Object.entries(DRIVERS).flatMap(([type, { payloads = [{}] }]) =>
  payloads.map((payload) => ({ type, ...payload })),
)

export const nameOf = (event) => Object.values(event).join(':')

/** The chart, beside the producer hooks that are on the call stack: they decide what can happen next. */
const chartInUse = fromTransition(
  ({ job, stack, serviceClosed }, event) => {
    const [next, effects] = job.status === 'active' ? transition(jobMachine, job, event) : [job, []]
    const outer = DRIVERS[event.type].ends ? stack.slice(0, -1) : stack
    return {
      job: next,
      stack: effects.some(({ type }) => type === 'cancel') ? [...outer, 'cancel'] : outer,
      serviceClosed: serviceClosed || event.by === 'service-teardown',
    }
  },
  { job: initialTransition(jobMachine)[0], stack: ['run'], serviceClosed: false },
)

function canHappen(event, { stack, serviceClosed }) {
  const { ends, needsEmptyStack } = DRIVERS[event.type]
  if (ends) return stack.at(-1) === ends
  if (needsEmptyStack) return stack.length === 0
  return stack.length < 2 && !(serviceClosed && event.by === 'service-teardown')
}

/** Of the others who asked for a stop, only the user and a limit show in what callers see. */
const essenceOf = ({ alsoStoppedBy = [], ...context }) => [
  context,
  alsoStoppedBy.includes('user'),
  alsoStoppedBy.some((stopper) => stopper.startsWith('max')),
]

const traversal = {
  events: ({ context }) => EVENTS.filter((event) => canHappen(event, context)),
  serializeState: ({ context: { job, ...rest } }) =>
    JSON.stringify([job.value, essenceOf(job.context), rest]),
}

/** Adds the returns from any hooks that the path leaves on the stack. */
function completed(path, state) {
  const hook = state.context.stack.at(-1)
  if (hook === undefined) return path
  const event = { type: hook === 'run' ? 'STARTED' : 'CANCEL_ACCEPTED' }
  return completed([...path, event], chartInUse.transition(state, event))
}

const prefixes = new Map(
  getShortestPaths(chartInUse, traversal).map(({ state, steps }) => [
    traversal.serializeState(state),
    steps.slice(1).map(({ event }) => event),
  ]),
)

/** For each edge of the graph, those that change nothing included: the shortest way there, then the edge. */
export const PATHS = Object.entries(getAdjacencyMap(chartInUse, traversal)).flatMap(
  ([key, { transitions }]) =>
    Object.values(transitions).map(({ event, state }) => completed([...prefixes.get(key), event], state)),
)
