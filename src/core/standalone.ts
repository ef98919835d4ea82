import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import { typosAmong } from '../config/kinds.ts'
import { json } from '../text/quote.ts'
import { ringProducers, type ApiAdapter } from './adapter.ts'
import { randomId } from './contract/ids.ts'
import { checkSpec } from './contract/producer.ts'
import type {
  JobFilter,
  JobListener,
  JobRead,
  JobSpec,
  JobView,
  KillAnswer,
  OutputPage,
} from './contract/types.ts'
import { Engine } from './engine.ts'
import { viewOf, type Owner } from './job.ts'
import { EventStream } from './observe/events.ts'
import type { JobMonitor } from './observe/types.ts'
import { settingsSchema } from './settings.ts'

export type JobRegistryOptions = z.input<typeof settingsSchema> & {
  /** Hears what producers and listeners did wrong. The default is `console.warn`. */
  onWarning?: (message: string) => unknown
}

/** `caller` is an owner's id. It opens that owner's jobs; unowned jobs are open to all. */
export interface JobRegistry {
  /** Runs the producer and returns the job's id. Throws, having stored nothing, if it is refused. */
  start(spec: JobSpec): string
  list(caller?: string): JobView[]
  get(id: string, caller?: string): JobView
  /** Takes the output written since the last `read`. */
  read(id: string, caller?: string): JobRead
  /** Looks at output from a byte offset, without taking it. */
  readAt(id: string, from: number, caller?: string): OutputPage
  kill(id: string, caller?: string, reason?: string): KillAnswer
  /** Resolves when the job ends or the time is up, whichever is first. Never stops the job. */
  wait(id: string, timeoutMs: number, caller?: string, signal?: AbortSignal): Promise<JobView>
  /** Forgets a finished job. */
  remove(id: string, caller?: string): void
  readonly events: { subscribe(filter: JobFilter, listener: JobListener): () => void }
  readonly monitor: JobMonitor
  /**
   * Changes the options that it is given, for running jobs too; `undefined` gives one its default.
   * Throws, having changed nothing, if one is bad.
   */
  configure(options: JobRegistryOptions): void
  /** Cancels one owner's jobs, waits for them to end, and forgets them. The id can then be used again. */
  disposeOwner(owner: string): Promise<void>
  /** Does the same for every job, and refuses new ones for good. */
  dispose(): Promise<void>
}

const warnOnConsole = (message: string): void => console.warn(message)

const optionsSchema = settingsSchema.extend({
  onWarning: z.custom<(message: string) => unknown>().default(() => warnOnConsole),
})

const parse = (options: unknown): z.output<typeof optionsSchema> =>
  parseOptions(optionsSchema, options, 'job registry options')

export function standaloneRegistry(
  options: JobRegistryOptions,
  createLog: ApiAdapter['createLog'],
): JobRegistry {
  let current = parse(options)
  const stream = new EventStream((message) => engine.warn(message))
  const engine: Engine = new Engine(current, {
    producers: ringProducers(randomId),
    createLog,
    warn: (message) => current.onWarning(message),
    createError: (message, code) =>
      Object.assign(new Error(message), code ? { code } : { name: 'AbortError' }),
    announce: stream.announce,
    announceRemoval: stream.announceRemoval,
  })
  const owners = new Map<string, Owner>()

  function ownerNamed(id: string): Owner {
    if (typeof id !== 'string') throw new Error(`invalid job owner: expected a string, got ${json(id)}`)
    if (!owners.has(id)) owners.set(id, engine.openOwner(id))
    return owners.get(id)!
  }

  function warnOfTypos({ kinds }: JobRegistryOptions): void {
    if (kinds) for (const typo of typosAmong(Object.keys(current.kinds))) engine.warn(typo)
  }

  warnOfTypos(options)
  return {
    start(spec) {
      checkSpec(spec)
      return engine.start(spec, spec.owner === undefined ? undefined : ownerNamed(spec.owner))
    },
    list: (caller) => engine.list(caller).map(viewOf),
    get: (id, caller) => viewOf(engine.find(id, caller)),
    read: (id, caller) => engine.read(id, caller),
    readAt: (id, from, caller) => engine.readAt(id, from, caller),
    kill: (id, caller, reason) => engine.kill(id, caller, reason),
    wait: (id, timeoutMs, caller, signal) => engine.wait(id, timeoutMs, caller, signal, viewOf),
    remove: (id, caller) => engine.remove(id, caller),
    events: { subscribe: (filter, listener) => stream.subscribe(filter, listener) },
    monitor: engine.monitor,
    configure(changes) {
      current = parse(z.object({}).safeParse(changes).success ? { ...current, ...changes } : changes)
      engine.configure(current)
      warnOfTypos(changes)
    },
    async disposeOwner(id) {
      const owner = owners.get(id)
      if (owner === undefined) return
      await engine.disposeOwner(owner)
      if (owners.get(id) === owner) owners.delete(id)
    },
    dispose: () => engine.dispose(),
  }
}
