// Which job listens on a port. A connection would disturb a server and could reach a stranger, so one is tried
// only while some job could be listening unseen, or when the port is unlikely to be any job's.
import { once } from 'node:events'
import { connect } from 'node:net'
import { AGENT_KINDS, SHELL_KINDS } from '../config/kinds.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { canSampleNow, type Timing } from '../processes/sampler.ts'
import { portsOf } from '../processes/signs.ts'
import type { ProcessSample } from '../processes/types.ts'

/** The longer a wait has lasted, the less its next moment matters. */
const restAfter = (waitedMs: number): number => Math.min(Math.max(60, waitedMs / 400), 1000)

const CONNECT_MS = 500
/** A shell's process may have yet to start, or be hidden for the moment in which it ends. */
const PASSING_MS = 300
/** A daemon holds the ports of what these run. */
const CONTAINER_CLIENTS = ['docker', 'docker-compose', 'podman', 'nerdctl']

async function accepts(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    // A connection from the very port that it goes to has met itself.
    return socket.localPort !== port
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

async function openAmong(ports: number[]): Promise<number[]> {
  const isOpen = async (port: number): Promise<boolean> =>
    (await Promise.all(['127.0.0.1', '::1'].map((host) => accepts(host, port)))).includes(true)
  const answers = await Promise.all(ports.map(isOpen))
  return ports.filter((_, index) => answers[index])
}

const mayListenUnseen = (wanted: number[], processes: ProcessSample[] = []): boolean =>
  processes.length === 0 ||
  processes.some(
    ({ hidesPorts, name, ownerlessPorts }) =>
      hidesPorts || CONTAINER_CLIENTS.includes(name) || ownerlessPorts?.some((port) => wanted.includes(port)),
  )

export interface Listener {
  /** `port-open`: the ports are open, and nothing tells whose they are. `other-port`: they were not asked for. */
  reason: 'listening' | 'port-open' | 'other-port'
  ports: number[]
}

export interface PortSample {
  listeners: Map<string, Listener>
  /** Every port of each job that could be seen. */
  ports: Map<string, number[]>
  /** The wanted ports that are open, and that none of the jobs can be holding. */
  strangers: number[]
}

export class PortWatch {
  private readonly wanted: number[]
  private readonly monitor: JobMonitor
  private readonly jobs: () => { id: string; kind: string }[]
  private readonly signal: AbortSignal
  private readonly unseenSince = new Map<string, number>()
  /** Those that a connection has reached. */
  private readonly reached = new Set<number>()
  /** Whether to look for a listener that is no job. */
  seeksStrangers: () => boolean = () => false
  private printed = Promise.withResolvers<void>()

  /** `jobs` gives those that are live. */
  constructor(wanted: number[], monitor: JobMonitor, jobs: PortWatch['jobs'], signal: AbortSignal) {
    this.wanted = wanted
    this.monitor = monitor
    this.jobs = () => (signal.aborted ? [] : jobs())
    this.signal = signal
    // A server mostly prints as soon as it listens.
    const hear = ({ id }: { id: string }): unknown =>
      jobs().some((job) => job.id === id) && this.printed.resolve()
    signal.addEventListener('abort', monitor.subscribeToOutput(hear))
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<PortSample> {
    const began = performance.now()
    for (let inMs = 0, isSeen = true; !this.signal.aborted; inMs = restAfter(performance.now() - began)) {
      // Samples have a budget, and connections none.
      let trees = await this.sample({
        inMs,
        isPoll: inMs > 0,
        sooner: isSeen ? this.printed.promise : undefined,
      })
      isSeen = trees.size > 0
      const unseen = this.unseenAmong(trees)
      const untried = this.unclaimedIn(trees).filter((port) => !this.reached.has(port))
      const open = unseen.length > 0 || this.seeksStrangers() ? await openAmong(untried) : []
      for (const port of open) this.reached.add(port)
      // A job that can be seen may have opened it since the sample.
      if (open.length > 0 && isSeen) trees = await this.sample({})
      yield this.sampleOf(trees, unseen)
    }
  }

  private sample(timing: Timing): Promise<Map<string, ProcessSample[]>> {
    const ids = (): string[] => ((this.printed = Promise.withResolvers()), this.jobs().map(({ id }) => id))
    return internalsOf(this.monitor).sampleProcesses(ids, 'ports', timing)
  }

  private unclaimedIn(trees: Map<string, ProcessSample[]>): number[] {
    const held = portsOf([...trees.values()].flat())
    return this.wanted.filter((port) => !held.includes(port))
  }

  private unseenAmong(trees: Map<string, ProcessSample[]>): string[] {
    const [all, now] = [this.jobs(), performance.now()]
    const servers = all.filter(({ kind }) => !AGENT_KINDS.includes(kind))
    return (servers.length > 0 ? servers : all).flatMap(({ id, kind }) => {
      if (!mayListenUnseen(this.wanted, trees.get(id))) return (this.unseenSince.delete(id), [])
      const since = this.unseenSince.get(id) ?? this.unseenSince.set(id, now).get(id)!
      return canSampleNow() && SHELL_KINDS.includes(kind) && now - since < PASSING_MS ? [] : id
    })
  }

  private sampleOf(trees: Map<string, ProcessSample[]>, unseen: string[]): PortSample {
    const ports = new Map([...trees].map(([id, processes]) => [id, portsOf(processes)]))
    const open = this.unclaimedIn(trees).filter((port) => this.reached.has(port))
    const listeners = new Map<string, Listener>()
    for (const { id } of this.jobs()) {
      const own = this.wanted.filter((port) => ports.get(id)?.includes(port))
      if (open.length > 0 && unseen.includes(id))
        listeners.set(id, { reason: 'port-open', ports: [...own, ...open] })
      else if (own.length > 0) listeners.set(id, { reason: 'listening', ports: own })
    }
    return { listeners, ports, strangers: unseen.length === 0 && this.seeksStrangers() ? open : [] }
  }
}
