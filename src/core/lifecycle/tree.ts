import {
  Dispatcher,
  newestChild,
  type Effect,
  type JobActor,
  type OwnerActor,
  type RegistryActor,
} from './dispatcher.ts'
import type { Host } from '../host.ts'
import type { Owner } from '../job.ts'
import { limitReached } from './wording.ts'

/** The shell around the registry's and the owners' charts: admission, and the end of a teardown. */
export class Tree {
  readonly dispatcher: Dispatcher
  readonly root: RegistryActor
  /** Resolves when the registry's chart is closed. */
  readonly closed: Promise<void>
  readonly owners = new Set<Owner>()
  private readonly host: Host
  private readonly onClosed = new Map<Effect['actor'], () => void>()

  constructor(limit: number, host: Host) {
    this.host = host
    this.dispatcher = new Dispatcher(limit)
    this.root = this.dispatcher.registry
    this.closed = new Promise((resolve) => this.onClosed.set(this.root, resolve))
  }

  get isOpen(): boolean {
    return this.root.getSnapshot().value === 'open'
  }

  openOwner(id: string | undefined, principal: unknown): Owner {
    this.requireAdmission(this.dispatcher.send(this.root, { type: 'OPEN_OWNER' }))
    const actor = newestChild<OwnerActor>(this.root)
    const closed = new Promise<void>((resolve) =>
      this.onClosed.set(actor, () => {
        this.owners.delete(owner)
        resolve()
      }),
    )
    const owner = { id, actor, principal, closed }
    this.owners.add(owner)
    return owner
  }

  admitJob(owner: Owner): JobActor {
    this.requireAdmission(this.dispatcher.send(owner.actor, { type: 'ADMIT' }))
    return newestChild<JobActor>(owner.actor)
  }

  finishTeardown(actor: Effect['actor']): void {
    this.onClosed.get(actor)!()
    this.onClosed.delete(actor)
  }

  private requireAdmission([answer]: Effect[]): void {
    if (answer?.name === 'admit') return
    if (answer?.name === 'refuseAtLimit') {
      throw this.host.createError(limitReached(this.root.getSnapshot().context.limit), 'JOB_LIMIT_REACHED')
    }
    throw new Error(
      `cannot start a background job: ${this.isOpen ? 'its owner' : 'the jobs service'} is disposed`,
    )
  }
}
