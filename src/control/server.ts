import { randomBytes } from 'node:crypto'
import { access, chmod, mkdir, writeFile } from 'node:fs/promises'
import type { Server } from 'node:http'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import { shut, type Handler } from '../http/server.ts'
import { newToken } from '../http/token.ts'
import { addExitTask, removeExitTask } from '../processes/exit.ts'
import { addressFolder, withdraw, type Address } from './address.ts'
import { openSocket } from './socket.ts'

const CHECK_EVERY_MS = 10_000

const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  )

interface Options {
  runId: string
  handlerFor: (token: string) => Handler
  /** Hears of the first failure only. */
  warn: (message: string) => void
}

/** Keeps a harness within reach. Cleaners of temporary files, and users, delete what a long run needs. */
export class ControlServer {
  private readonly options: Options
  private readonly folder = addressFolder()
  private current: { server: Server; address: Address } | undefined
  private timer: NodeJS.Timeout | undefined
  private readonly inTurn = pLimit(1)
  private hasWarned = false

  constructor(options: Options) {
    this.options = options
    addExitTask(this.shutDown)
    this.check()
  }

  close(): Promise<void> {
    return this.inTurn(() => {
      clearTimeout(this.timer)
      this.shutDown()
      removeExitTask(this.shutDown)
    })
  }

  private check(): void {
    void this.inTurn(() => this.repair())
  }

  private async repair(): Promise<void> {
    try {
      if (await this.isMissing()) await this.open()
    } catch (error) {
      this.shutDown()
      if (!this.hasWarned)
        this.options.warn(
          `the dsh-jobs-xstate command cannot reach this harness: ${(error as Error).message}. Jobs are not affected.`,
        )
      this.hasWarned = true
    }
    this.timer = setTimeout(() => this.check(), CHECK_EVERY_MS).unref()
  }

  private async isMissing(): Promise<boolean> {
    if (this.current === undefined) return true
    const { file, socket } = this.current.address
    // A named pipe cannot be deleted, and a look at one would connect to it.
    if ((await exists(file)) && (process.platform === 'win32' || (await exists(socket)))) return false
    // A home that was deleted is not made again.
    return exists(dirname(dirname(this.folder)))
  }

  private async open(): Promise<void> {
    const { folder, options } = this
    this.shutDown()
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await chmod(folder, 0o700)
    const [name, token] = [`${process.pid}-${randomBytes(6).toString('hex')}`, newToken()]
    const server = await openSocket(folder, name, options.handlerFor(token))
    const contents = { runId: options.runId, pid: process.pid, socket: server.address() as string, token }
    const file = join(folder, `${name}.json`)
    this.current = { server, address: { ...contents, file } }
    await writeFile(file, JSON.stringify(contents), { mode: 0o600 })
  }

  private readonly shutDown = (): void => {
    if (this.current === undefined) return
    void shut(this.current.server)
    withdraw(this.current.address)
    this.current = undefined
  }
}
