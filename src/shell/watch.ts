// Follows one shell job: brings the logs that its command redirects to into the job's own, and judges its end.
import { setImmediate } from 'node:timers/promises'
import type { Script } from 'unbash'
import { completeExitCode } from '../config/exit-code.ts'
import { contain } from '../core/contract/foreign.ts'
import type { ShellCall, ShellReport, ShellWatch, WatchedShell } from '../core/contract/shell.ts'
import type { JobSpec, JobView } from '../core/contract/types.ts'
import { outsideSignalOf } from '../core/observe/record.ts'
import { followMemoryKills, hasJustKilledForMemory } from '../processes/linux/memory-kills.ts'
import { sandboxRootOf } from '../processes/linux/sandbox.ts'
import { orNothing } from '../processes/linux/proc.ts'
import { maskText } from '../text/secrets.ts'
import { clip } from '../text/terminal.ts'
import { FileTail } from './file-tail.ts'
import { hiderOfFailure, holderIn } from './pipes.ts'
import { redirectsOf, type Redirect } from './redirects.ts'
import { parseCommand } from './syntax.ts'

/** Doubled after each poll, since a sandbox's own files can be opened only while the job lives. */
const POLL_MS = { first: 10, longest: 100, whenBehind: 20 }
const MOST_FILES = 8
const LONGEST_NAME = 120
const DEVICE = /^\/(?:dev\/(?!shm\/)|proc\/|sys\/)/

type Command = Pick<JobSpec, 'kind' | 'label'>

interface Source {
  name: string
  /** Only for a file that is followed. */
  tail: FileTail | undefined
}

const nameOf = (text: string): string => clip(maskText(text), LONGEST_NAME)

function withoutEmptyFields(report: ShellReport): ShellReport | undefined {
  const fields = Object.entries(report).filter(([, value]) => value !== undefined)
  return fields.length > 0 ? Object.fromEntries(fields) : undefined
}

export class CommandWatch implements ShellWatch {
  readonly call: ShellCall | undefined
  readonly report: ShellReport | undefined
  private readonly job: WatchedShell
  private readonly script: Script | undefined
  private readonly sources: Source[]
  private readonly stopFollowingKills: () => void
  private timer: NodeJS.Timeout | undefined
  private isPulling = false
  private hasEnded = false
  private isStopped = false

  /** Comes before the command's start, so that what its files hold already is left out. */
  constructor(command: Command, call: ShellCall | undefined, job: WatchedShell) {
    this.call = call
    this.job = job
    const script = (this.script = parseCommand(command.label, command.kind))
    const redirects = script ? redirectsOf(script, call?.folder).slice(0, MOST_FILES) : []
    const holder = script && holderIn(script)
    // PowerShell's files may be UTF-16, and its paths are not read reliably.
    const canFollow = command.kind === 'bash'
    this.sources = redirects.map((one) => ({
      name: nameOf(one.name),
      tail: canFollow ? this.tailOf(one) : undefined,
    }))
    const isFollowing = this.sources.some(({ tail }) => tail)
    this.report = withoutEmptyFields({
      outputFiles: this.filesWhere((tail) => tail !== undefined),
      heldBackBy: isFollowing ? undefined : holder,
    })
    if (isFollowing) this.pollIn(POLL_MS.first)
    this.stopFollowingKills = followMemoryKills()
  }

  pull(): void {
    if (this.isPulling) return
    this.isPulling = true
    for (const source of this.sources) {
      const read = (): void => {
        const chunk = this.isStopped ? undefined : source.tail?.read(this.hasEnded)
        if (chunk) this.job.noteFileOutput(chunk)
      }
      contain(read, () => {
        orNothing(() => source.tail!.close())
        source.tail = undefined
      })
    }
    this.isPulling = false
  }

  drain(): Promise<void> | undefined {
    this.hasEnded = true
    this.pull()
    return this.isBehind ? setImmediate().then(() => this.drain()) : undefined
  }

  stop(): void {
    this.isStopped = true
    clearTimeout(this.timer)
    this.stopFollowingKills()
    for (const { tail } of this.sources) orNothing(() => tail?.close())
  }

  reportOnEnd(job: JobView, lastOutput: (bytes: number) => string): ShellReport | undefined {
    completeExitCode(job)
    const script = job.exitCode === 0 ? this.script : undefined
    const hider = script && orNothing(() => hiderOfFailure(script, lastOutput))
    const isKilled = outsideSignalOf({ ...job, cause: 'producer' }) === 'KILL'
    return withoutEmptyFields({
      outputFiles: this.filesWhere((tail) => tail?.isTouched ?? false),
      failureHiddenBy: hider && nameOf(hider),
      outOfMemory: (isKilled && hasJustKilledForMemory()) || undefined,
    })
  }

  private get isBehind(): boolean {
    return this.sources.some(({ tail }) => tail?.isBehind)
  }

  private filesWhere(isRead: (tail: FileTail | undefined) => boolean): ShellReport['outputFiles'] {
    const files = this.sources.map(({ name, tail }) => ({ name, isRead: isRead(tail) }))
    return files.length > 0 ? files : undefined
  }

  private tailOf({ path, isLog, emptied }: Redirect): FileTail | undefined {
    if (path === undefined || !isLog || DEVICE.test(path)) return undefined
    // The harness's sandbox on Linux can give a job a /tmp of its own.
    const pathsOf = (): string[] => {
      const root = path.startsWith('/tmp/') && this.job.pid && sandboxRootOf(this.job.pid)
      return root ? [root + path, path] : [path]
    }
    return orNothing(() => new FileTail(pathsOf, emptied))
  }

  private pollIn(delayMs: number): void {
    this.timer = setTimeout(() => {
      this.pull()
      if (this.isStopped) return
      this.pollIn(this.isBehind ? POLL_MS.whenBehind : Math.min(2 * delayMs, POLL_MS.longest))
    }, delayMs).unref()
  }
}
