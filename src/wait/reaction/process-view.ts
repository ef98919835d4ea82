// What samples of one job's processes show about a rebuild: whether the job is busy, and which ports it has.
import { cpuMsOf, isBusy, portsOf } from '../../processes/signs.ts'
import type { ActivitySample, ProcessId } from '../../processes/types.ts'
import { NODE_DEBUGGER } from '../../text/ports.ts'
import { newId, type PortLoss } from './results.ts'

/** More CPU time than an idle watcher spends on a change that it ignores. */
const SILENT_RUN_CPU_MS = 200

const POWERSHELL = /^(?:pwsh|powershell)$/i

const isAmong = (processes: ProcessId[], { pid, born }: ProcessId): boolean =>
  processes.some((other) => other.pid === pid && other.born === born)

const servedPortsOf = (processes: ActivitySample[]): number[] =>
  portsOf(processes).filter((port) => port !== NODE_DEBUGGER)

export class ProcessView {
  isBusy = false
  /** Some sample has shown a process that watches files. */
  watchesFiles = false
  sampledAt = -Infinity
  /** The ports that the job had at rest and has not regained. */
  loss: PortLoss | undefined
  /** The ports that the job had at rest, lost or not. */
  expectedPorts: number[] = []
  /** The ports that the job once had, but lacked when it last came to rest. */
  closedPorts: number[] = []
  private latest: ActivitySample[] = []
  private atRest: ActivitySample[] = []
  private cpuMsAtEdit: number | undefined

  get isSeen(): boolean {
    return this.latest.length > 0
  }

  get ports(): number[] {
    return servedPortsOf(this.latest)
  }

  /**
   * A server with no parent process in the job cannot be restarted. PowerShell is not counted, because it
   * remains as the parent of every command.
   */
  get hasSupervisor(): boolean {
    return [this.latest, this.atRest].some(
      (tree) => tree.filter(({ name }) => !POWERSHELL.test(name)).length > 1,
    )
  }

  /** Python's reloaders poll for changes, even if another process in the job watches files. */
  get isNotifiedOfEdits(): boolean {
    return this.watchesFiles && !this.latest.some(({ name }) => /^(?:python|flask|uvicorn)/i.test(name))
  }

  /** A job that has opened a new port has moved, so none of its ports counts as missing. */
  get missingPorts(): number[] {
    const { ports, expectedPorts } = this
    const isHidden = !this.isSeen || this.latest.some(({ hidesPorts, isHidden }) => hidesPorts || isHidden)
    if (isHidden) return this.loss?.ports ?? []
    return ports.every((port) => expectedPorts.includes(port))
      ? expectedPorts.filter((port) => !ports.includes(port))
      : []
  }

  get hasOtherPorts(): boolean {
    const lost = this.loss?.ports ?? []
    return (
      this.missingPorts.join() !== lost.join() ||
      this.ports.some((port) => !this.expectedPorts.includes(port))
    )
  }

  /** The server that had a missing port has yet to exit, or a new process may be about to open the port. */
  get mayRegainPorts(): boolean {
    const { missingPorts } = this
    const holders = this.atRest.filter(({ ports }) => ports.some((port) => missingPorts.includes(port)))
    return this.latest.some((process) => isAmong(holders, process) || !isAmong(this.atRest, process))
  }

  /** The expected ports that are open, provided that every process that listened at rest has exited. */
  get reopenedPorts(): number[] {
    const hasOldServer = this.atRest.some(
      (process) => servedPortsOf([process]).length > 0 && isAmong(this.latest, process),
    )
    return hasOldServer || this.atRest.length === 0
      ? []
      : this.expectedPorts.filter((port) => this.ports.includes(port))
  }

  /** Detects new worker processes. Jest prints nothing until its tests are done, and tests may sleep. */
  get hasWorkers(): boolean {
    const watchers = this.latest.filter(({ watchesFiles }) => watchesFiles).map(({ name }) => name)
    const isWorker = ({ name, listens, isParent }: ActivitySample): boolean =>
      watchers.includes(name) && !listens && !isParent
    return (
      this.atRest.length > 0 &&
      this.latest.some((process) => !isAmong(this.atRest, process) && isWorker(process))
    )
  }

  get hasComputedSinceEdit(): boolean {
    return cpuMsOf(this.latest) - (this.cpuMsAtEdit ?? Infinity) > SILENT_RUN_CPU_MS
  }

  /**
   * `isServing` means that the job has just logged routine lines, such as requests. Work by a listening
   * process is then not counted as busy.
   */
  see(processes: ActivitySample[], isServing: boolean): void {
    const [before, now] = [this.latest, performance.now()]
    const servers = isServing ? processes.filter(({ listens }) => listens) : []
    const others = (all: ActivitySample[]): ActivitySample[] => all.filter((one) => !isAmong(servers, one))
    this.isBusy =
      processes.length > 0 &&
      (before.length === 0 || isBusy(others(before), others(processes), now - this.sampledAt))
    this.watchesFiles ||= processes.some(({ watchesFiles }) => watchesFiles)
    this.cpuMsAtEdit ??= cpuMsOf(processes)
    ;[this.latest, this.sampledAt] = [processes, now]
  }

  noteEdit(): void {
    this.cpuMsAtEdit = undefined
  }

  /** Adds ports that the job has been seen to hold. */
  expectPorts(ports: number[]): void {
    this.closedPorts = this.closedPorts.filter((port) => !ports.includes(port))
    this.expectedPorts = portsOf([{ ports: this.expectedPorts }, { ports }])
  }

  /** `mustKeepPorts` is false for a job such as a test run, which may open and close ports freely. */
  noteRest(mustKeepPorts: boolean): void {
    const missing = mustKeepPorts ? this.missingPorts : []
    const isSameLoss = missing.every((port) => this.loss?.ports.includes(port))
    this.loss = missing.length > 0 ? { id: isSameLoss ? this.loss!.id : newId(), ports: missing } : undefined
    this.closedPorts = this.isSeen ? this.expectedPorts.filter((port) => !this.ports.includes(port)) : []
    if (this.isSeen) this.expectedPorts = portsOf([{ ports: this.ports }, { ports: missing }])
    this.atRest = this.latest
  }
}
