import type { Face } from '../face.ts'
import type { Owner } from '../job.ts'
import type { OwnerReport } from '../observe/types.ts'
import {
  Dispatcher,
  newestChild,
  type Effect,
  type JobActor,
  type OwnerActor,
  type RegistryActor,
} from './dispatcher.ts'
import { limitReached } from './wording.ts'

interface Seat {
  actor: OwnerActor
  /** Resolves when the owner's chart is closed. */
  closed: Promise<void>
}

/** The shell around the registry's and the owners' charts: admission, and the end of a teardown. */
export class Tree {
  readonly dispatcher: Dispatcher
  readonly root: RegistryActor
  private readonly face: Face
  private readonly closed: Promise<void>
  private readonly owners = new Set<Owner>()
  private readonly seats = new WeakMap<Owner, Seat>()
  private readonly onClosed = new Map<Effect['actor'], () => void>()

  constructor(limit: number, face: Face) {
    this.face = face
    this.dispatcher = new Dispatcher(limit)
    this.root = this.dispatcher.registry
    this.closed = new Promise((resolve) => this.onClosed.set(this.root, resolve))
  }

  get isOpen(): boolean {
    return this.root.getSnapshot().value === 'open'
  }

  get reports(): OwnerReport[] {
    return [...this.owners].map((owner) => {
      const { value: state, context } = this.seats.get(owner)!.actor.getSnapshot()
      const { key, id } = owner
      return { key, ...(id !== undefined && { id }), state, live: context.slots.length, limit: context.limit }
    })
  }

  openOwner(id: string | undefined, principal: unknown): Owner {
    this.requireAdmission(this.dispatcher.send(this.root, { type: 'OPEN_OWNER' }))
    const actor = newestChild<OwnerActor>(this.root)
    const owner = { id, key: actor.sessionId, principal }
    const closed = new Promise<void>((resolve) =>
      this.onClosed.set(actor, () => {
        this.owners.delete(owner)
        resolve()
      }),
    )
    this.seats.set(owner, { actor, closed })
    this.owners.add(owner)
    return owner
  }

  admitJob(owner: Owner): JobActor {
    const { actor } = this.seats.get(owner)!
    this.requireAdmission(this.dispatcher.send(actor, { type: 'ADMIT' }))
    return newestChild<JobActor>(actor)
  }

  /** Begins to close one owner, or the registry. The caller runs the effects. */
  close(owner: Owner | undefined): { effects: Effect[]; closed: Promise<void> } {
    if (!owner) return { effects: this.dispatcher.send(this.root, { type: 'CLOSE' }), closed: this.closed }
    const { actor, closed } = this.seats.get(owner)!
    return { effects: this.dispatcher.send(actor, { type: 'CLOSE', by: 'owner-teardown' }), closed }
  }

  finishTeardown(actor: Effect['actor']): void {
    this.onClosed.get(actor)!()
    this.onClosed.delete(actor)
  }

  private requireAdmission([answer]: Effect[]): void {
    if (answer?.name === 'admit') return
    if (answer?.name === 'refuseAtLimit') {
      throw this.face.createError(limitReached(this.root.getSnapshot().context.limit), 'JOB_LIMIT_REACHED')
    }
    throw new Error(
      `cannot start a background job: ${this.isOpen ? 'its owner' : 'the jobs service'} is disposed`,
    )
  }
}
