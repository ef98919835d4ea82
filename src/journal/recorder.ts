// The shell around the recorder's chart: it turns a registry's events into the chart's, and has a method for
// each effect.
import { createActor, type ActorRefFrom } from 'xstate'
import { noting } from '../../machines/effect.ts'
import { RECORDER_EFFECTS, recorderMachine, type RecorderEvent } from '../../machines/recorder.ts'
import { contain, ignore } from '../core/contract/foreign.ts'
import { keyOf, type DescribeOwner, type JobKey } from '../core/observe/record.ts'
import type { JobMonitor, MonitorEvent } from '../core/observe/types.ts'
import { LogStore, type LogSettings } from '../logs/write/store.ts'
import { addExitTask, removeExitTask } from '../processes/exit.ts'
import { Backlog } from './backlog.ts'
import { isBusy, isPermanent } from './format.ts'
import type { Limits } from './pruner.ts'
import { beforeReading, LOCK_WAIT_MS } from './read.ts'
import { Table } from './table.ts'
import type { AgentStateChange } from './types.ts'

const DELAY_MS = 100
const RETRY_MS = 1000
const GRACE_MS = 5000

type Effect = (typeof RECORDER_EFFECTS)[number]

export interface RecorderOptions {
  onWarning: (message: string) => unknown
  /** Hears each warning about the file again, once the file has been written after all or is no longer used. */
  onRecovery?: (message: string) => void
  describeOwner?: DescribeOwner
}

export class Recorder implements Record<Effect, (error?: Error) => void> {
  private readonly monitor: JobMonitor
  private readonly file: string
  private readonly onWarning: (message: string) => void
  private readonly onRecovery: RecorderOptions['onRecovery']
  private readonly warnings: string[] = []
  private readonly actor: ActorRefFrom<typeof recorderMachine>
  private readonly unsubscribe: () => void
  private readonly backlog: Backlog
  private readonly logs: LogStore
  private readonly named: Effect[] = []
  private limits: Limits
  private table: Table | undefined
  /** The file was searched for corruption, which is not done again at each retry. */
  private isChecked = false
  private timer: NodeJS.Timeout | undefined
  private graceTimer: NodeJS.Timeout | undefined

  constructor(monitor: JobMonitor, file: string, settings: Limits & LogSettings, options: RecorderOptions) {
    this.limits = settings
    this.monitor = monitor
    this.file = file
    this.onWarning = (message) => contain(() => options.onWarning(message), ignore)
    this.onRecovery = options.onRecovery
    const actions = noting(RECORDER_EFFECTS, (name) => this.named.push(name))
    this.actor = createActor(recorderMachine.provide({ actions })).start()
    this.backlog = new Backlog(monitor, options.describeOwner, () => this.isOpen)
    this.logs = new LogStore(monitor, file, settings, {
      noteSize: (id, log) => this.backlog.merge(id, { log }),
      commit: (isUrgent) => this.tell({ type: isUrgent ? 'CHANGED' : 'AMENDED' }),
      isRecorded: (id) => !this.backlog.pending.jobs.get(id)?.isNew,
      owners: () => this.table?.pruner.logOwners(),
      warn: this.onWarning,
    })
    beforeReading.add(this.beforeReading)
    this.unsubscribe = monitor.subscribe((event) => this.hear(event))
    for (const job of monitor.jobs()) {
      this.backlog.take(job, { isNew: true })
      this.logs.catchUpWith(job)
    }
    this.tell({ type: 'CHANGED' })
  }

  // What happens to a journal

  configure(settings: Limits & LogSettings): void {
    this.limits = settings
    this.logs.configure(settings)
    this.tell({ type: 'CHANGED' })
  }

  /** A host disposes of us before the registry, whose teardown then ends the jobs that are still live. */
  close({ hasGrace } = { hasGrace: true }): void {
    this.withdrawWarnings()
    this.tell({ type: 'CLOSE' })
    if (!hasGrace) this.tell({ type: 'GRACE_OVER' })
    this.checkDrained()
  }

  markRead(jobs: JobKey[]): void {
    for (const { runId, id } of jobs) this.backlog.pending.read.set(keyOf({ runId, id }), { runId, id })
    this.tell({ type: 'AMENDED' })
  }

  changeAgentState({ runId, id }: JobKey, change: AgentStateChange, isUrgent: boolean): void {
    const [{ agentStates }, key] = [this.backlog.pending, keyOf({ runId, id })]
    agentStates.set(key, { runId, id, change: { ...agentStates.get(key)?.change, ...change } })
    this.tell({ type: isUrgent ? 'CHANGED' : 'AMENDED' })
  }

  retitle(owner: string, title: string): void {
    this.backlog.pending.titles.set(owner, title)
    this.tell({ type: 'AMENDED' })
  }

  // The chart's effects

  write(): void {
    if (!this.backlog.isEmpty || (this.table?.pruner.isSweepDue(this.limits) ?? true))
      this.commit(LOCK_WAIT_MS)
  }

  retry(): void {
    if (!this.commit(0)) return
    this.withdrawWarnings()
    this.tell({ type: 'WRITTEN' })
  }

  warn(error?: Error): void {
    const plan = isPermanent(error) ? 'The file is left as it is' : 'It is tried again each second'
    const warning = `cannot record job history in ${this.file}: ${error!.message}. ${plan}, and jobs are not affected.`
    this.warnings.push(warning)
    this.onWarning(warning)
  }

  startDelay(): void {
    this.startTimer(DELAY_MS)
  }

  startRetryTimer(): void {
    this.startTimer(RETRY_MS)
  }

  clearTimer(): void {
    clearTimeout(this.timer)
    removeExitTask(this.atExit)
  }

  startGrace(): void {
    this.graceTimer = setTimeout(() => this.tell({ type: 'GRACE_OVER' }), GRACE_MS).unref()
  }

  stopKeepingOutput(): void {
    this.logs.switchOff()
  }

  finish(): void {
    this.logs.writeNow()
    this.tell({ type: 'FINISHED' })
  }

  release(): void {
    this.unsubscribe()
    clearTimeout(this.graceTimer)
    beforeReading.delete(this.beforeReading)
    this.logs.stop()
    this.backlog.clear()
    this.closeFile()
  }

  // Their parts

  private get isOpen(): boolean {
    return this.actor.getSnapshot().matches({ recording: { intake: 'open' } })
  }

  private readonly beforeReading = (): void => this.tell({ type: 'READING' })

  private readonly atExit = (): void => {
    this.tell({ type: 'DUE' })
    this.logs.writeNow()
  }

  /** As in the registry, effects run after `send` returns, and a nested event's effects run before the remaining ones. */
  private tell(event: RecorderEvent, error?: Error): void {
    if (this.actor.getSnapshot().status !== 'active') return
    this.actor.send(event)
    for (const name of this.named.splice(0)) this[name](error)
  }

  private hear(event: MonitorEvent): void {
    if (event.type === 'warning') return
    const { type, job, transient } = event
    const isNews = this.backlog.hear(event)
    if (type === 'registered' && isNews) this.logs.begin(job.id)
    if (type === 'removed' && transient) this.logs.discard(job.id)
    if (!isNews) return
    if (type === 'collected' || type === 'processes') return this.tell({ type: 'AMENDED' })
    if (!this.backlog.live.has(job.id)) this.logs.end(job.id)
    this.tell({ type: 'CHANGED' })
    this.checkDrained()
  }

  private withdrawWarnings(): void {
    for (const warning of this.warnings.splice(0)) this.onRecovery?.(warning)
  }

  private checkDrained(): void {
    if (this.backlog.live.size === 0 && !this.isOpen) this.tell({ type: 'DRAINED' })
  }

  private startTimer(delayMs: number): void {
    this.timer = setTimeout(() => this.tell({ type: 'DUE' }), delayMs).unref()
    addExitTask(this.atExit)
  }

  /** Returns whether it worked. The chart is told if it did not. */
  private commit(lockWaitMs: number): boolean {
    try {
      if (this.table?.isDeleted) this.startAfresh()
      const table = (this.table ??= new Table(this.file, this.monitor.runId, {
        timeout: lockWaitMs,
        thorough: !this.isChecked,
      }))
      this.isChecked = true
      const isSweep = table.pruner.isSweepDue(this.limits)
      this.logs.remove(table.write(this.backlog.pending, this.limits, lockWaitMs))
      this.backlog.clearPending()
      if (isSweep) this.logs.removeOrphans().catch(ignore)
      return true
    } catch (error) {
      if (!isBusy(error)) this.closeFile()
      const type = isPermanent(error) ? 'UNUSABLE' : isBusy(error) ? 'LOCKED' : 'FAILED'
      this.tell({ type, at: performance.now() }, error as Error)
      return false
    }
  }

  private startAfresh(): void {
    this.isChecked = false
    this.closeFile()
    for (const job of this.monitor.jobs()) if (this.backlog.live.has(job.id)) this.backlog.take(job)
    this.logs.noteSizesAgain()
  }

  private closeFile(): void {
    contain(() => this.table?.close(), ignore)
    this.table = undefined
  }
}
