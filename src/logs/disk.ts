// Each write comes in two forms: the usual one, and one for a process that is about to exit.
import fs, { closeSync, constants, mkdirSync, openSync, rmSync, writevSync } from 'node:fs'
import { mkdir, open, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'

const PRIVATE_FOLDER = { recursive: true, mode: 0o700 }
const PRIVATE_FILE = 0o600

// Every job pays for these, and a FileHandle costs more than the write.
const [openFile, writeFile, closeFile] = [promisify(fs.open), promisify(fs.writev), promisify(fs.close)]

/** Never truncating, so that a write can be done twice. Only a write at the start makes a file, so it has no hole. */
const flagsFor = (position: number): number =>
  constants.O_WRONLY | constants.O_NONBLOCK | (position === 0 ? constants.O_CREAT : 0)

/** Returns how many bytes were written. */
export async function write(path: string, position: number, buffers: Buffer[]): Promise<number> {
  const opening = (): Promise<number> => openFile(path, flagsFor(position), PRIVATE_FILE)
  const file = await opening().catch((error: NodeJS.ErrnoException) => {
    if (position > 0 || error.code !== 'ENOENT') throw error
    return mkdir(dirname(path), PRIVATE_FOLDER).then(opening)
  })
  try {
    return (await writeFile(file, buffers, position)).bytesWritten
  } finally {
    await closeFile(file)
  }
}

export function writeNow(path: string, position: number, buffers: Buffer[]): number {
  if (position === 0) mkdirSync(dirname(path), PRIVATE_FOLDER)
  const file = openSync(path, flagsFor(position), PRIVATE_FILE)
  try {
    return writevSync(file, buffers, position)
  } finally {
    closeSync(file)
  }
}

const WHATEVER_IS_THERE = { recursive: true, force: true }

export const remove = (path: string): Promise<void> => rm(path, WHATEVER_IS_THERE)
export const removeNow = (path: string): void => rmSync(path, WHATEVER_IS_THERE)

/** Nothing, unless all of it can be read. */
export async function readRange(path: string, position: number, length: number): Promise<Buffer | undefined> {
  try {
    const file = await open(path)
    const read = file.read(Buffer.allocUnsafeSlow(length), { position })
    const { buffer, bytesRead } = await read.finally(() => file.close())
    return bytesRead === length ? buffer : undefined
  } catch {
    return undefined
  }
}
