// The shell around the registry's and the owners' charts: admission, and the end of a teardown.
//
// An owner's chart knows nothing of whose it is. So an owner holds an actor only while it has live jobs
// or is closing, and then passes it on: the tree is as large as the most owners that were busy at once.
import type { ApiAdapter } from '../adapter.ts'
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

/** Copying this many children costs about as much as spawning one. */
const MOST_CHILDREN = 32

const hasRoom = (parent: RegistryActor): boolean => parent.getSnapshot().context.slots.length < MOST_CHILDREN

export interface Teardown {
  effects: Effect[]
  closed: Promise<void>
}

export class Tree {
  readonly dispatcher: Dispatcher
  readonly root: RegistryActor
  private readonly adapter: ApiAdapter
  /** The root and its shards. */
  private readonly parents: RegistryActor[]
  /** Those that are not closed yet. */
  private readonly owners = new Set<Owner>()
  /** A closed owner keeps its finished actor, which goes on refusing jobs. */
  private readonly actorOf = new WeakMap<Owner, OwnerActor>()
  private readonly holderOf = new Map<Effect['actor'], Owner>()
  private readonly spares: OwnerActor[] = []
  private readonly closings = new WeakMap<Effect['actor'], PromiseWithResolvers<void>>()
  private opened = 0

  constructor(limit: number, adapter: ApiAdapter) {
    this.adapter = adapter
    this.dispatcher = new Dispatcher(limit)
    this.root = this.dispatcher.registry
    this.parents = [this.root]
  }

  get isOpen(): boolean {
    return this.root.getSnapshot().value === 'open'
  }

  get reports(): OwnerReport[] {
    const idle = { value: 'open', context: { slots: [], limit: this.limit } } as const
    return [...this.owners].map((owner) => {
      const { value: state, context } = this.actorOf.get(owner)?.getSnapshot() ?? idle
      const { key, id } = owner
      return { key, ...(id !== undefined && { id }), state, live: context.slots.length, limit: context.limit }
    })
  }

  setLimit(limit: number): void {
    this.dispatcher.send(this.root, { type: 'SET_LIMIT', limit })
  }

  openOwner(id: string | undefined, principal: unknown): Owner {
    const owner = { id, key: `owner:${++this.opened}`, principal }
    this.actorFor(owner)
    this.owners.add(owner)
    return owner
  }

  admitJob(owner: Owner): JobActor {
    return this.spawnUnder(this.actorFor(owner), 'ADMIT')
  }

  noteJobEnded(owner: Owner): void {
    const actor = this.actorOf.get(owner)!
    const { value, context } = actor.getSnapshot()
    if (value !== 'open' || context.slots.length > 0) return
    this.actorOf.delete(owner)
    this.holderOf.delete(actor)
    this.spares.push(actor)
  }

  /** The caller runs the effects, here and in `close`. */
  closeOwner(owner: Owner): Teardown {
    if (!this.owners.has(owner)) return { effects: [], closed: Promise.resolve() }
    const actor = this.actorFor(owner)
    const effects = this.dispatcher.send(actor, { type: 'CLOSE', by: 'owner-teardown' })
    return { effects, closed: this.closingOf(actor).promise }
  }

  close(): Teardown {
    this.spares.length = 0
    for (const owner of this.owners) if (!this.actorOf.has(owner)) this.owners.delete(owner)
    const effects = this.dispatcher.send(this.root, { type: 'CLOSE' })
    return { effects, closed: this.closingOf(this.root).promise }
  }

  finishTeardown(actor: Effect['actor']): void {
    this.owners.delete(this.holderOf.get(actor)!)
    this.holderOf.delete(actor)
    this.closings.get(actor)?.resolve()
  }

  private get limit(): number {
    return this.root.getSnapshot().context.limit
  }

  private actorFor(owner: Owner): OwnerActor {
    let actor = this.actorOf.get(owner)
    if (actor) return actor
    actor = this.spares.pop() ?? this.spawnUnder<OwnerActor>(this.parentWithRoom(), 'OPEN_OWNER')
    this.actorOf.set(owner, actor)
    this.holderOf.set(actor, owner)
    return actor
  }

  private parentWithRoom(): RegistryActor {
    if (!this.parents.some(hasRoom)) this.parents.push(this.spawnUnder(this.root, 'OPEN_ANNEX'))
    return this.parents.find(hasRoom)!
  }

  private closingOf(actor: Effect['actor']): PromiseWithResolvers<void> {
    if (!this.closings.has(actor)) this.closings.set(actor, Promise.withResolvers())
    return this.closings.get(actor)!
  }

  /** Returns the child that the parent admitted, or throws its refusal. */
  private spawnUnder<Child extends Effect['actor']>(
    parent: OwnerActor | RegistryActor,
    type: 'ADMIT' | 'OPEN_OWNER' | 'OPEN_ANNEX',
  ): Child {
    const [answer] = this.dispatcher.send(parent, { type })
    if (answer?.name === 'admit') return newestChild(parent)
    if (answer?.name === 'refuseAtLimit')
      throw this.adapter.createError(limitReached(this.limit), 'JOB_LIMIT_REACHED')
    throw new Error(
      `cannot start a background job: ${this.isOpen ? 'its owner' : 'the jobs service'} is disposed`,
    )
  }
}
