// A place to listen that only this user can open.
import { chmod, mkdtemp } from 'node:fs/promises'
import type { Server } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listen, shut, type Handler } from '../http/server.ts'
import { PREFIX, removeSocket } from './address.ts'

/** macOS's limit, and less than Linux's. Node cuts a longer path short without a word. */
const LONGEST_PATH_BYTES = 103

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

/** In `folder`, which is private, unless its path is too long or its file system has no sockets. */
export async function openSocket(folder: string, name: string, handle: Handler): Promise<Server> {
  // Windows lets nobody but the pipe's maker and administrators write to it.
  if (process.platform === 'win32') return listen({ path: `\\\\.\\pipe\\${PREFIX}${name}` }, handle)
  const inNewFolder = async (parent: string): Promise<Server> =>
    listenPrivately(join(await mkdtemp(join(parent, PREFIX)), 'control.sock'), handle)
  return listenPrivately(join(folder, `${name}.sock`), handle)
    .catch(() => inNewFolder(tmpdir()))
    .catch(() => inNewFolder('/tmp'))
}
