import { afterEach, beforeEach, vi } from 'vitest'
import { createJobRegistry } from '../../src/core.ts'

const nextTurn = globalThis.setImmediate

/** Lets every pending microtask run, with a real or a fake clock. */
export const flush = () => new Promise((resolve) => nextTurn(resolve))

export function nextCallOf(object, method) {
  const original = object[method]
  return new Promise((resolve) => {
    object[method] = (...args) => {
      object[method] = original
      resolve()
      return original(...args)
    }
  })
}

export const NOW = 1_000_000

export function useFakeClock() {
  beforeEach(
    () => void vi.useFakeTimers({ now: NOW, toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] }),
  )
  afterEach(() => void vi.useRealTimers())
}

export function fail(error) {
  throw error instanceof Object ? error : new Error(error)
}

/** A producer that the test plays. `onRun` and `onCancel` run inside its hooks; the rest goes in its spec. */
export function producer({ onRun, onCancel, hooks, ...spec } = {}) {
  const { promise, resolve, reject } = Promise.withResolvers()
  const job = {
    cancels: [],
    done: promise,
    resolve,
    reject,
    async end(outcome = { status: 'completed' }) {
      resolve(outcome)
      await flush()
    },
    spec: {
      kind: 'bash',
      label: 'make',
      ...spec,
      run(handle) {
        Object.assign(job, handle)
        onRun?.(job)
        const cancel = (reason) => {
          job.cancels.push(reason)
          return onCancel?.(job)
        }
        return { done: promise, cancel, ...hooks }
      },
    },
  }
  return job
}

export const obey = (job) => job.resolve({ status: 'killed' })

export const starterFor = (jobs) => (options) => {
  const job = producer(options)
  job.id = jobs.start(job.spec)
  return job
}

/** A standalone registry that notes its events and warnings. */
export function registry(options) {
  const [events, warnings] = [[], []]
  const jobs = createJobRegistry({ onWarning: (message) => warnings.push(message), ...options })
  jobs.events.subscribe({ owners: 'all' }, (event) => events.push(event))
  const eventsOf = ({ id }) => events.filter((event) => (event.id ?? event.job.id) === id)
  return {
    jobs,
    events,
    warnings,
    eventsOf,
    typesOf: (job) => eventsOf(job).map(({ type }) => type),
    start: starterFor(jobs),
  }
}

/** A pull source whose next read the test sets. */
export function source(channel) {
  const self = {
    channel,
    next: {},
    offsets: [],
    read(from) {
      this.offsets.push(from)
      const { text = '', ...rest } = self.next
      self.next = { spillPath: rest.spillPath }
      return { text, nextOffset: from + text.length, lossy: false, ...rest }
    },
  }
  return self
}
