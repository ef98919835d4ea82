// The one place that runs the registry's charts.
//
// The contract is synchronous and re-entrant, whereas XState defers a nested `send` and turns a
// throwing action into a dead tree. So the charts' effects only note their names here, and the
// caller of `send` runs them afterwards, when every mailbox is idle.
import { createActor, type ActorRefFrom, type AnyActorRef, type AnyEventObject, type EventFrom } from 'xstate'
import { ACTIVITY_EFFECTS, activityMachine } from '../../../machines/activity.ts'
import { noting } from '../../../machines/effect.ts'
import { JOB_EFFECTS, jobMachine, type JobChartEvent, type JobContext } from '../../../machines/job.ts'
import { ownerMachine } from '../../../machines/owner.ts'
import { registryMachine } from '../../../machines/registry.ts'

export type ActivityActor = ActorRefFrom<typeof activityMachine>
export type JobActor = ActorRefFrom<typeof jobMachine>
export type OwnerActor = ActorRefFrom<typeof ownerMachine>
export type RegistryActor = ActorRefFrom<typeof registryMachine>

export interface JobEffect {
  name: (typeof JOB_EFFECTS)[number]
  actor: JobActor
  context: JobContext
  event: JobChartEvent
}

/** An activity chart tells no other actor anything, so only an event sent to it names one of these. */
export interface ActivityEffect {
  name: (typeof ACTIVITY_EFFECTS)[number]
}

interface ParentEffect {
  name: 'admit' | 'refuseAtLimit' | 'finishTeardown'
  actor: OwnerActor | RegistryActor
}

export type Effect = JobEffect | ParentEffect

export const isJobEffect = (effect: Effect): effect is JobEffect =>
  (JOB_EFFECTS as readonly string[]).includes(effect.name)

export class Dispatcher {
  readonly registry: RegistryActor
  private named: Effect[] = []

  constructor(limit: number) {
    const note: Parameters<typeof noting>[1] = (name, { self, context, event }) =>
      this.named.push({ name, actor: self, context, event } as Effect)
    const activity = activityMachine.provide({ actions: noting(ACTIVITY_EFFECTS, note) })
    const job = jobMachine.provide({ actors: { activity }, actions: noting(JOB_EFFECTS, note) })
    const owner = ownerMachine.provide({
      actors: { job },
      actions: noting(['admit', 'refuseAtLimit', 'finishTeardown'], note),
    })
    const shard = registryMachine.provide({
      actors: { owner },
      actions: noting(['admit', 'finishTeardown'], note),
    })
    const registry = shard.provide({ actors: { annex: shard } })
    this.registry = createActor(registry, { id: 'registry', input: { limit } }).start()
  }

  /** Returns the effects that the event named, anywhere in the tree. */
  send(actor: ActivityActor, event: EventFrom<ActivityActor>): ActivityEffect[]
  send<Actor extends Effect['actor']>(actor: Actor, event: EventFrom<Actor>): Effect[]
  send(actor: AnyActorRef, event: AnyEventObject): unknown[] {
    const effects: Effect[] = (this.named = [])
    // A finished actor would drop the event too, but with a console warning in development builds.
    if ((actor.getSnapshot() as { status: string }).status === 'active') actor.send(event)
    // Or the last effects would keep their actors alive.
    this.named = []
    return effects
  }
}

/** The child that a parent has just admitted. */
export function newestChild<Child extends JobActor | OwnerActor | RegistryActor>(
  parent: OwnerActor | RegistryActor,
): Child {
  const { children, context } = parent.getSnapshot()
  return children[context.slots.at(-1)!] as Child
}
