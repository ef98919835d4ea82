// The charts of the page and the manual. Their states and arrows come from the machines, and only their places are given here: a
// layout engine made them too wide to read. The build fails if the two disagree.
import type { AnyStateMachine } from 'xstate'
import { activityMachine, jobMachine, ownerMachine, registryMachine } from '../../machines/index.ts'
import type { Box, Drawing, Point } from '../../src/inspector/drawing.ts'
import { arrowsOf, GROUP, modelOf } from '../chart-model.ts'

interface Route {
  points: Point[]
  label: Point
}

interface Places {
  size: Point
  states: Record<string, Box>
  group?: { members: string[]; box: Box }
  /** By origin and target. */
  routes: Record<string, Route>
}

const route = (label: Point, ...points: Point[]): Route => ({ label, points })

const JOB: Places = {
  size: [494, 196],
  states: {
    registered: [20, 20, 84, 28],
    running: [176, 20, 118, 28],
    stopping: [176, 112, 118, 28],
    settled: [414, 12, 76, 28],
    killed: [414, 50, 76, 28],
    failed: [414, 120, 76, 28],
  },
  group: { members: ['running', 'stopping'], box: [166, 8, 140, 142] },
  routes: {
    'registered running': route([111, 24], [104, 34], [176, 34]),
    'registered failed': route([68, 126], [62, 48], [62, 190], [466, 190], [466, 148]),
    'running stopping': route([196, 86], [190, 48], [190, 112]),
    'stopping failed': route([318, 162], [235, 140], [235, 172], [440, 172], [440, 148]),
    [`${GROUP} settled`]: route([318, 16], [306, 26], [414, 26]),
    [`${GROUP} killed`]: route([318, 54], [306, 64], [414, 64]),
    [`${GROUP} failed`]: route([318, 124], [306, 134], [414, 134]),
  },
}

const JUDGED = ['working', 'listening', 'watching', 'ticking', 'sleeping', 'idle', 'blocked']

const rowOf = (state: string): number => 74 + 26 * JUDGED.indexOf(state)

const ACTIVITY: Places = {
  size: [384, 264],
  states: {
    unknown: [20, 20, 84, 28],
    judging: [20, 138, 84, 28],
    ...Object.fromEntries(JUDGED.map((state) => [state, [288, rowOf(state) - 11, 84, 22]])),
  },
  group: { members: JUDGED, box: [278, 24, 104, 236] },
  routes: {
    'unknown judging': route([12, 94], [46, 48], [46, 138]),
    'judging unknown': route([86, 94], [80, 138], [80, 48]),
    ...Object.fromEntries(
      JUDGED.map((state) => {
        const y = rowOf(state)
        return [`judging ${state}`, route([186, y - 10], [104, 152], [178, 152], [178, y], [288, y])]
      }),
    ),
    [`${GROUP} unknown`]: route([126, 24], [278, 34], [104, 34]),
    [`${GROUP} judging`]: route([68, 240], [278, 250], [62, 250], [62, 166]),
  },
}

/** The registry has the same states. */
const OWNER: Places = {
  size: [494, 40],
  states: { open: [20, 6, 84, 28], draining: [176, 6, 118, 28], closed: [414, 6, 76, 28] },
  routes: {
    'open draining': route([118, 10], [104, 20], [176, 20]),
    'draining closed': route([312, 10], [294, 20], [414, 20]),
  },
}

function drawingOf(machine: AnyStateMachine, { size: [width, height], group, ...places }: Places): Drawing {
  const model = modelOf(machine)
  function placeOf<Place>(known: Record<string, Place>, name: string): Place {
    if (known[name]) return known[name]
    throw new Error(`scripts/build/layout.ts has no place for "${name}" in the ${machine.id} chart`)
  }
  return {
    ...{ width, height, initial: model.initial, group: group?.box },
    states: model.states.map((state) => ({ ...state, box: placeOf(places.states, state.name) })),
    arrows: arrowsOf(model, group?.members).map(({ from, to, names }) => ({
      ...{ from: from === GROUP ? group!.members : [from], to, names },
      ...placeOf(places.routes, `${from} ${to}`),
    })),
  }
}

export const DRAWINGS = {
  job: drawingOf(jobMachine, JOB),
  activity: drawingOf(activityMachine, ACTIVITY),
  owner: drawingOf(ownerMachine, OWNER),
  registry: drawingOf(registryMachine, OWNER),
}
