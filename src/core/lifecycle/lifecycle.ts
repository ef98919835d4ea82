// Routes the effects that the charts name to the shell that each belongs to. Each dispatch runs its
// own effects, depth first: one queue for all would reorder them when a listener calls back in.
import { unpaired } from '../../processes/spawns.ts'
import type { ApiAdapter } from '../adapter.ts'
import type { JobSpec } from '../contract/types.ts'
import { Draft, type Owner } from '../job.ts'
import type { Dependencies, EventText } from './dependencies.ts'
import { isJobEffect, type Effect } from './dispatcher.ts'
import { LiveJob } from './live-job.ts'
import { Tree } from './tree.ts'
import { Writer } from './writer.ts'

export class Lifecycle {
  readonly tree: Tree
  private readonly deps: Dependencies
  private readonly liveJobs = new Map<Effect['actor'], LiveJob>()

  constructor(
    adapter: ApiAdapter,
    parts: Pick<Dependencies, 'settings' | 'store' | 'announcer' | 'archive'>,
  ) {
    this.tree = new Tree(parts.settings.values.maxConcurrentJobsPerOwner, adapter)
    this.deps = {
      ...parts,
      producers: adapter.producers,
      watchShell: adapter.watchShell,
      dispatcher: this.tree.dispatcher,
      writer: new Writer(parts.announcer, parts.settings),
      dispatch: (actor, event, text) => this.run(this.tree.dispatcher.send(actor, event), text),
      forget: (actor, owner) => {
        this.liveJobs.delete(actor)
        this.tree.noteJobEnded(owner)
      },
    }
  }

  start(spec: JobSpec, owner: Owner): string {
    this.deps.announcer.nesting.check()
    const draft = new Draft(spec, owner, this.deps.settings.values.maskSecrets)
    const actor = this.tree.admitJob(owner)
    const job = new LiveJob(draft, actor, this.deps)
    this.liveJobs.set(actor, job)
    // One job's producer may start another.
    return unpaired(() => job.start(spec))
  }

  applySettings(): void {
    this.tree.setLimit(this.deps.settings.values.maxConcurrentJobsPerOwner)
    for (const job of this.liveJobs.values()) job.applySettings()
  }

  /** Cancels the owner's jobs, or with none given everyone's, and resolves when they have ended. */
  tearDown(owner?: Owner): Promise<void> {
    const { effects, closed } = owner ? this.tree.closeOwner(owner) : this.tree.close()
    // The tree names effects owner by owner; the contract wants them in registration order.
    const orderOf = ({ actor }: Effect): number => this.liveJobs.get(actor)?.order ?? 0
    this.run(effects.sort((a, b) => orderOf(a) - orderOf(b)))
    return closed
  }

  private run(effects: Effect[], text: EventText = {}): void {
    for (const effect of effects) {
      // Foreign code called by an earlier effect may have ended the job.
      if (isJobEffect(effect)) this.liveJobs.get(effect.actor)?.[effect.name](effect, text)
      else this.tree.finishTeardown(effect.actor)
    }
  }
}
