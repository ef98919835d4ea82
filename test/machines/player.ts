import { expect } from 'vitest'
import { fakeSpawn } from '../support/fake-processes.ts'
import { fail, producer } from '../support/producer.ts'
import { DRIVERS } from './drivers.ts'
import { Expected } from './expected.ts'

/** Drives one job of a real registry along a path, and checks what a caller sees before every step. */
export class Player {
  expected = new Expected()
  /** One of its own calls is on the stack. */
  busy = false
  #steps
  #begun = false
  #failure

  /** `interlude` runs inside the job's `run` and `cancel`. */
  constructor({ jobs, eventsOf }, owner, path, interlude = () => {}) {
    Object.assign(this, { jobs, eventsOf, owner })
    this.#steps = [...path]
    const playInsideHook = () => {
      interlude()
      while (!DRIVERS[this.#steps[0].type].ends) this.#guarded(() => this.#step())
      this.#step()
    }
    this.job = producer({
      owner,
      onRun(job) {
        if (path.some(({ type }) => DRIVERS[type].needsProcess)) job.child = fakeSpawn()
        job.append('a stream')
        playInsideHook()
      },
      onCancel: ({ cancels }) => (/enough|user/.test(cancels.at(-1)) ? interlude() : playInsideHook()),
    })
  }

  get isFinished() {
    return this.#steps.length === 0
  }

  get nextNeedsEmptyStack() {
    return Boolean(DRIVERS[this.#steps[0].type].needsEmptyStack)
  }

  /** Makes the next call, and with it every step that the path takes inside that call. */
  play() {
    this.busy = true
    this.#guarded(() => (this.#begun ? this.#step() : this.#begin()))
    this.busy = false
  }

  check() {
    if (this.#failure) throw this.#failure
    const { jobs, job, owner, expected } = this
    if (!this.#begun) return
    expect({
      views: jobs
        .list(owner)
        .map(({ status, detail, progress }) => ({ status, detail, note: progress?.replace(/ \d.*/, '') })),
      events: this.eventsOf(job).map(({ type, cause }) => (cause ? `${type} by ${cause}` : type)),
      cancels: job.cancels,
      admission: this.#probeAdmission(),
    }).toEqual({
      views: expected.listed
        ? [{ status: expected.status, detail: expected.detail, note: expected.note }]
        : [],
      events: expected.events,
      cancels: expected.cancels,
      admission: expected.admission,
    })
  }

  #begin() {
    this.#begun = true
    const start = () => this.jobs.start(this.job.spec)
    // The test's own promise must not be the unhandled rejection when no registry ever took it.
    this.job.done.catch(() => {})
    if (this.#steps.some(({ type }) => type === 'START_FAILED')) expect(start).toThrow('run broke')
    else start()
  }

  #step() {
    this.#guarded(() => this.check())
    const event = this.#steps.shift()
    this.expected[event.type](event)
    DRIVERS[event.type].drive(this, event)
  }

  /** The registry contains whatever a hook or a listener throws, a failed assertion included. */
  #guarded(call) {
    try {
      call()
    } catch (error) {
      this.#failure ??= error
    }
  }

  #probeAdmission() {
    try {
      this.jobs.start({ kind: 'probe', label: 'probe', owner: this.owner, run: () => fail('admitted') })
    } catch ({ message }) {
      return /admitted|limit reached|disposed/.exec(message)[0]
    }
  }
}
