// The layouts are those of `SYSTEM_PROCESS_INFORMATION` and `SYSTEM_THREAD_INFORMATION` in a 64-bit process.
import type { TableRow } from '../types.ts'
import { processTable, STEPS_PER_MS } from './native.ts'

export interface ProcessRow extends TableRow {
  cpuMs: number
  bytesRead: number
  bytesWritten: number
  /** Those that were neither read nor written, which is how Windows counts a socket's. */
  otherBytes: number
  isRunnable: boolean
  hasRunnableThread: boolean
}

const PROCESS = {
  nextEntry: 0,
  threadCount: 4,
  createTime: 32,
  userTime: 40,
  kernelTime: 48,
  nameLength: 56,
  nameAddress: 64,
  pid: 80,
  parent: 88,
  readBytes: 232,
  writtenBytes: 240,
  otherBytes: 248,
  size: 256,
}
const THREAD = { state: 68, size: 80 }
/** Ready, Running, Standby and DeferredReady. */
const RUNNABLE = [1, 2, 3, 7]

/** Dates count from 1601. */
const EPOCH_MS = -Date.UTC(1601, 0)

function rowIn(entry: Buffer, address: bigint): ProcessRow {
  const count = (at: number, unit = 1n): number => Number(entry.readBigUInt64LE(at) / unit)
  const nameAt = Number(entry.readBigUInt64LE(PROCESS.nameAddress) - address)
  const name = entry.toString('utf16le', nameAt, nameAt + entry.readUInt16LE(PROCESS.nameLength))
  const runnable = Array.from({ length: entry.readUInt32LE(PROCESS.threadCount) }, (_, index) =>
    RUNNABLE.includes(entry.readUInt32LE(PROCESS.size + index * THREAD.size + THREAD.state)),
  )
  return {
    pid: count(PROCESS.pid),
    parent: count(PROCESS.parent),
    leaders: [],
    name: name.replace(/\.exe$/i, ''),
    born: count(PROCESS.createTime, STEPS_PER_MS) - EPOCH_MS,
    cpuMs: count(PROCESS.userTime, STEPS_PER_MS) + count(PROCESS.kernelTime, STEPS_PER_MS),
    bytesRead: count(PROCESS.readBytes),
    bytesWritten: count(PROCESS.writtenBytes),
    otherBytes: count(PROCESS.otherBytes),
    isRunnable: runnable[0]!,
    hasRunnableThread: runnable.includes(true),
  }
}

/** Leaves out the idle process, whose id is 0, and those that have ended and so have no thread. */
export function readProcesses(): ProcessRow[] {
  const { bytes, address } = processTable()
  const rows: ProcessRow[] = []
  for (let at = 0, step = -1; step !== 0; at += step) {
    const entry = bytes.subarray(at)
    if (entry.readUInt32LE(PROCESS.pid) > 0 && entry.readUInt32LE(PROCESS.threadCount) > 0)
      rows.push(rowIn(entry, address + BigInt(at)))
    step = entry.readUInt32LE(PROCESS.nextEntry)
  }
  return rows
}
