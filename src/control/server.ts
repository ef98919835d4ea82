import { randomBytes } from 'node:crypto'
import { chmod, mkdir, mkdtemp, stat, writeFile } from 'node:fs/promises'
import type { Server } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import { listen, shut, type Handler } from '../http/server.ts'
import { newToken } from '../http/token.ts'
import { addExitTask, removeExitTask } from '../processes/exit.ts'
import { addressFolder, PREFIX, removeSocket, withdraw, type Address } from './address.ts'

/** macOS's limit, and less than Linux's. Node cuts a longer path short without a word. */
const LONGEST_PATH_BYTES = 103
const CHECK_EVERY_MS = 10_000

/** Not `existsSync`, since a home on a network may hang. */
const exists = (path: string): Promise<boolean> => stat(path).then(Boolean, () => false)

async function listenPrivately(socket: string, handle: Handler): Promise<Server> {
  let server: Server | undefined
  try {
    if (Buffer.byteLength(socket) > LONGEST_PATH_BYTES) throw new Error(`${socket} is too long for a socket`)
    server = await listen({ path: socket }, handle)
    await chmod(socket, 0o600)
    return server
  } catch (error) {
    if (server) void shut(server)
    removeSocket(socket)
    throw error
  }
}

/** Only this user can open it. It is in `folder`, unless its path is too long or its file system has no sockets. */
async function openSocket(folder: string, name: string, handle: Handler): Promise<Server> {
  // Windows lets nobody but the pipe's maker and administrators write to it.
  if (process.platform === 'win32') return listen({ path: `\\\\.\\pipe\\${PREFIX}${name}` }, handle)
  const inNewFolder = async (parent: string): Promise<Server> =>
    listenPrivately(join(await mkdtemp(join(parent, PREFIX)), 'control.sock'), handle)
  return listenPrivately(join(folder, `${name}.sock`), handle)
    .catch(() => inNewFolder(tmpdir()))
    .catch(() => inNewFolder('/tmp'))
}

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
