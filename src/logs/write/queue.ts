// Takes every log of this process to the disk, a batch at a time and each in its turn.
import { addExitTask, removeExitTask } from '../../processes/exit.ts'
import { BATCH_BYTES } from './files.ts'
import { WriterThread } from './thread.ts'
import type { LogWriter } from './writer.ts'

const REST_MS = 100
const IDLE_MS = 60_000
/** With more than this waiting, a log past its limit gives up its oldest output, and any other waits for the disk. */
const BACKLOG_BYTES = 16 * 1024 * 1024
/** That wait slows a flood to the disk's pace. A disk that takes longer is not waited for, and memory takes the rest. */
const LONGEST_WAIT_MS = 50
const STUCK_MS = 1000

/** Those with something to write, the next first. */
const waiting = new Set<LogWriter>()
/** Those of them that have had their rest. */
const due = new Set<LogWriter>()
let thread: WriterThread | undefined
let current: { writer: LogWriter; beganAt: number } | undefined
let lastBatchMs = 0
let timer: NodeJS.Timeout | undefined
let idleTimer: NodeJS.Timeout | undefined

function plan(): void {
  if (waiting.size === 0) return
  timer ??= setTimeout(() => {
    timer = undefined
    for (const writer of waiting) due.add(writer)
    writeNext()
    plan()
  }, REST_MS).unref()
}

/** A thread takes long enough to start for a flood to fill the memory, so call this before there is output. */
export function startThread(): WriterThread {
  idleTimer ??= setTimeout(() => current ?? thread?.end(), IDLE_MS).unref()
  idleTimer.refresh()
  return thread?.isGone === false ? thread : (thread = new WriterThread())
}

/** Returns whether it had anything to write. */
function begin(writer: LogWriter): boolean {
  if (!writer.store.mayWrite(writer)) return false
  const thread = startThread()
  const [batch, onWritten] = writer.takeBatch(thread.buffer) ?? []
  current = { writer, beganAt: performance.now() }
  function conclude(note: () => void): void {
    lastBatchMs = performance.now() - current!.beganAt
    current = undefined
    if (waiting.delete(writer)) waiting.add(writer)
    note()
    if (!writer.hasWork) dequeue(writer)
  }
  if (batch) thread.begin(batch, (written) => (conclude(() => onWritten!(written)), writeNext()))
  else conclude(() => writer.store.noteWritten(writer, undefined))
  return true
}

function writeNext(): void {
  for (const writer of waiting) {
    if (current) return
    const isDue = due.has(writer) || writer.waitingBytes >= BATCH_BYTES
    if (isDue && !writer.isResting && begin(writer) && writer.waitingBytes <= BATCH_BYTES) due.delete(writer)
  }
}

function relieve(writer: LogWriter): void {
  const [past, within] = [
    [...waiting].filter((one) => one.isPastLimit),
    [...waiting].filter((one) => !one.isPastLimit),
  ]
  const share = Math.max(2 * BATCH_BYTES, BACKLOG_BYTES / past.length)
  if (writer.isPastLimit) return void (writer.waitingBytes > share && writer.skipToLast(share))
  const isBehind = within.reduce((sum, { waitingBytes }) => sum + waitingBytes, 0) > BACKLOG_BYTES
  if (isBehind && current && lastBatchMs < 2 * LONGEST_WAIT_MS)
    thread!.collect(current.beganAt + LONGEST_WAIT_MS - performance.now())
}

/** Call when a writer may have more to write. */
export function enqueue(writer: LogWriter): void {
  if (!writer.hasWork) return
  if (waiting.size === 0) addExitTask(writeNow)
  waiting.add(writer)
  plan()
  if (writer.waitingBytes < BATCH_BYTES) return
  // A flood leaves the event loop few turns.
  if (current) thread!.collect(0)
  writeNext()
  relieve(writer)
}

export function dequeue(writer: LogWriter): void {
  due.delete(writer)
  if (!waiting.delete(writer) || waiting.size > 0) return
  removeExitTask(writeNow)
  clearTimeout(timer)
  timer = undefined
}

export const isBeingWritten = (writer: LogWriter): boolean => current?.writer === writer

/** For when there will be no later turn. A disk that is holding up a write must not get the host's thread too. */
export function writeNow(): void {
  const finish = (): boolean => thread!.finish(STUCK_MS - (performance.now() - current!.beganAt))
  for (const writer of [...waiting]) {
    do while (current) if (!finish()) return
    while (waiting.has(writer) && begin(writer))
  }
}
