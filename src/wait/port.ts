// Finds which job listens on a port, by sampling processes. Connecting would disturb a server and could reach
// an unrelated program. So a connection is tried only while some job's ports cannot be seen, or when the port
// is unlikely to belong to any job.
import { once } from 'node:events'
import { connect } from 'node:net'
import { AGENT_KINDS, SHELL_KINDS } from '../config/kinds.ts'
import { internalsOf, type JobMonitor } from '../core/observe/types.ts'
import { canSampleNow, type Timing } from '../processes/sampler.ts'
import { portsOf } from '../processes/signs.ts'
import type { ProcessSample } from '../processes/types.ts'

/** Polling slows down as a wait goes on, because a short delay then matters less. */
const restAfter = (waitedMs: number): number => Math.min(Math.max(60, waitedMs / 400), 1000)

const CONNECT_MS = 500
/**
 * How long a shell job's ports must stay hidden before a connection is tried. The job's process may not have
 * started yet, or be hidden briefly while it exits.
 */
const PASSING_MS = 300
/** The ports of containers that these commands run are held by a daemon, not by the job. */
const CONTAINER_CLIENTS = ['docker', 'docker-compose', 'podman', 'nerdctl']

async function accepts(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    // If the local port equals the target port, the socket has connected to itself and nothing is listening.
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
  /** With `port-open` the ports' holder is unknown. With `other-port` the ports are not those awaited. */
  reason: 'listening' | 'port-open' | 'other-port'
  ports: number[]
}

export interface PortSample {
  listeners: Map<string, Listener>
  /** By job id, all of the job's listening ports. A job that could not be sampled is left out. */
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
  /** The ports that have accepted a connection. */
  private readonly reached = new Set<number>()
  /** Whether to look for a listener outside the jobs. */
  seeksStrangers: () => boolean = () => false
  private printed = Promise.withResolvers<void>()

  /** `jobs` returns the wait's live jobs. */
  constructor(wanted: number[], monitor: JobMonitor, jobs: PortWatch['jobs'], signal: AbortSignal) {
    this.wanted = wanted
    this.monitor = monitor
    this.jobs = () => (signal.aborted ? [] : jobs())
    this.signal = signal
    // A server usually prints as soon as it listens, so output brings the next sample forward.
    const hear = ({ id }: { id: string }): unknown =>
      jobs().some((job) => job.id === id) && this.printed.resolve()
    signal.addEventListener('abort', monitor.subscribeToOutput(hear))
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<PortSample> {
    const began = performance.now()
    for (let inMs = 0, isSeen = true; !this.signal.aborted; inMs = restAfter(performance.now() - began)) {
      // Samples are rate-limited and connections are not, so output cuts the delay only if samples work.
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
      // Sample again, because one of the jobs may have opened the port since the last sample.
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
