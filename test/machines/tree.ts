import { createActor } from 'xstate'
import { isTeardown } from '../../machines/job.ts'
import { Dispatcher, newestChild } from '../../src/core/lifecycle/dispatcher.ts'
import { EVENTS } from './job-graph.ts'

export const LIMIT = 2
export const OWNERS = Number(process.env.OWNERS ?? 2)

// A job hears of a teardown only from its owner.
const JOB_EVENTS = EVENTS.filter(({ type }) => type !== 'TEARDOWN')

// Building the charts costs more than a whole history of moves, so every tree runs the same ones.
const dispatcher = new Dispatcher(LIMIT)
const newRoot = () =>
  createActor(dispatcher.registry.logic, { id: 'registry', input: { limit: LIMIT } }).start()

const isActive = ({ actor }) => actor.getSnapshot().status === 'active'
const valueOf = ({ actor }) => actor.getSnapshot().value
// The rest of a job's context changes no transition's target, so states that differ only there are one.
const jobKey = (job) => `${valueOf(job)}${isTeardown(job.actor.getSnapshot().context.stoppedBy) ? '!' : ''}`
const sortedBy = (keyOf, items) => items.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
const liveJobs = (owner) => sortedBy(jobKey, owner.jobs.filter(isActive))
const ownerKey = (owner) => `${valueOf(owner)}(${liveJobs(owner).map(jobKey)})`

/**
 * The real actor tree, with its own record of what went in and came out. Owners are interchangeable,
 * and so are one owner's jobs, so a move addresses them by their place in sorted order.
 */
export class Tree {
  #root = { actor: newRoot(), closing: false }
  #owners = []
  #effects = []
  #limit = LIMIT
  faults = []

  get key() {
    return `${valueOf(this.#root)}${this.#limit}[${this.#owners.map(ownerKey)}]`
  }

  get moves() {
    const canOpenOwner = this.#owners.length < OWNERS || this.#root.closing
    return [
      { type: 'CLOSE' },
      ...[1, LIMIT].map((limit) => ({ type: 'SET_LIMIT', limit })),
      ...(canOpenOwner ? [{ type: 'OPEN_OWNER' }] : []),
      ...this.#owners.flatMap((record, owner) => [
        { type: 'ADMIT', owner },
        { type: 'CLOSE', by: 'owner-teardown', owner },
        ...liveJobs(record).flatMap((_, job) => JOB_EVENTS.map((event) => ({ ...event, owner, job }))),
      ]),
    ]
  }

  move({ owner: ownerIndex, job: jobIndex, ...event }) {
    const owner = this.#owners[ownerIndex]
    const target = (jobIndex === undefined ? owner : liveJobs(owner)[jobIndex]) ?? this.#root
    const hadRoom = owner && liveJobs(owner).length < this.#limit
    const jobsBefore = `${this.#owners.map(ownerKey)}`
    const [answer] = this.#send(target, event)
    const isOpen = !target.closing && !this.#root.closing
    if (event.type === 'ADMIT' && isOpen && answer?.name !== (hadRoom ? 'admit' : 'refuseAtLimit'))
      this.faults.push('did not admit by the latest limit')
    if (event.type === 'SET_LIMIT') {
      if (isOpen) this.#limit = event.limit
      if (answer || jobsBefore !== `${this.#owners.map(ownerKey)}`)
        this.faults.push('a new limit touched a job')
    }
    if (event.type === 'CLOSE') target.closing = true
    // Nothing is admitted any more, so states that differ only in the limit are one.
    if (this.#root.closing) this.#limit = ''
    if (answer?.name === 'admit') {
      if (!isOpen) this.faults.push('admitted after closing started')
      ;(owner?.jobs ?? this.#owners).push({ actor: newestChild(target.actor), jobs: [] })
    }
    this.#owners = sortedBy(ownerKey, this.#owners)
  }

  checkInvariants() {
    const hold = (condition, fault) => condition || this.faults.push(fault)
    const count = (name, { actor }) =>
      this.#effects.filter((e) => e.name === name && e.actor === actor).length
    const checkParent = (parent, live) => {
      const isClosed = Boolean(parent.closing || this.#root.closing) && live.length === 0
      hold(isActive(parent) !== isClosed, 'not closed exactly when closing and empty')
      hold(count('finishTeardown', parent) === Number(isClosed), 'teardown did not finish exactly once')
      hold(Object.keys(parent.actor.getSnapshot().children).length === live.length, 'an ended child was kept')
    }
    checkParent(this.#root, this.#owners.filter(isActive))
    for (const owner of this.#owners) {
      checkParent(owner, liveJobs(owner))
      hold(liveJobs(owner).length <= LIMIT, 'over the limit')
      for (const job of owner.jobs) {
        hold(
          count('settle', job) === (isActive(job) ? 0 : count('register', job)),
          'did not settle exactly once',
        )
      }
    }
  }

  #send({ actor }, event) {
    const effects = dispatcher.send(actor, event)
    this.#effects.push(...effects)
    return effects
  }
}
