// Each running harness has a file in the home that says how to reach it.
import { lstatSync, rmdirSync, rmSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { ownFolder } from '../config/paths.ts'
import { contain, ignore } from '../core/contract/foreign.ts'

const contents = z.object({ runId: z.string(), pid: z.int(), socket: z.string(), token: z.string() })

export type Address = z.infer<typeof contents> & { file: string }

/** Begins the name of a named pipe, and of a folder made for a socket that cannot be in the home. */
export const PREFIX = 'dsh-jobs-xstate-'

export const addressFolder = (): string => join(ownFolder(), 'run')

/** Nothing for a file that is still being written, or has just gone. */
const addressIn = (file: string): Promise<Address[]> =>
  readFile(file, 'utf8')
    .then((text) => [{ ...contents.parse(JSON.parse(text)), file }])
    .catch(() => [])

export async function readAddresses(): Promise<Address[]> {
  const folder = addressFolder()
  const names = await readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') return []
    throw new Error(`cannot look for running harnesses: ${cause.message}`, { cause })
  })
  const files = names.filter((name) => name.endsWith('.json')).map((name) => join(folder, name))
  return (await Promise.all(files.map(addressIn))).flat()
}

export function removeSocket(socket: string): void {
  if (process.platform === 'win32') return
  contain(() => lstatSync(socket).isSocket() && rmSync(socket), ignore)
  if (basename(dirname(socket)).startsWith(PREFIX)) contain(() => rmdirSync(dirname(socket)), ignore)
}

export function withdraw({ file, socket }: Address): void {
  contain(() => rmSync(file), ignore)
  removeSocket(socket)
}
