import { initialTransition, transition, type SnapshotFrom } from 'xstate'
import { activityMachine, type Signs } from '../../../machines/activity.ts'
import { ACTIVITIES } from '../../text/activity.ts'
import type { ProcessReport } from '../contract/processes.ts'

type Seen = Pick<ProcessReport, 'activity' | 'activityState' | 'ports' | 'waitsOn'>

export function activityIn(snapshot: SnapshotFrom<typeof activityMachine> | undefined): Seen {
  const activity = snapshot && ACTIVITIES[snapshot.value]
  if (!activity) return {}
  const { ports, waitsOn } = snapshot.context.signs!
  return {
    activity,
    activityState: snapshot.value,
    ports: [...ports],
    ...(activity === 'no activity' && waitsOn && { waitsOn }),
  }
}

/** What the chart makes of these signs, with no actor, so that no job is moved by it. */
export function activityFrom(signs: Signs): Seen {
  const [unknown] = initialTransition(activityMachine)
  return activityIn(transition(activityMachine, unknown, { type: 'SEEN', signs })[0])
}
