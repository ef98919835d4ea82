// Takes every log of this process to the disk, a batch at a time and each in its turn.
import { addExitTask, removeExitTask } from '../../processes/exit.ts'
import { SPAN_BYTES } from '../layout.ts'
import { WriterThread } from './thread.ts'
import type { LogWriter } from './writer.ts'

const REST_MS = 100
const IDLE_MS = 60_000
/** With more than this waiting, a log past its limit gives up its oldest output, and any other waits for the disk. */
const BACKLOG_BYTES = 16 * 1024 * 1024
/** That wait slows a flood to the disk's pace. The host gives each batch no longer, and then memory takes the rest. */
const LONGEST_WAIT_MS = 10
const STUCK_MS = 1000

/** Those with something to write, the next first. */
const waiting = new Set<LogWriter>()
/** Those of them that have had their rest. */
const due = new Set<LogWriter>()
let thread: WriterThread | undefined
let current: { writer: LogWriter; beganAt: number; wasAwaited?: boolean } | undefined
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

/** Returns whether it had anything to write. */
function begin(writer: LogWriter): boolean {
  if (!writer.store.mayWrite(writer)) return false
  if (thread === undefined || thread.isGone) thread = new WriterThread()
  idleTimer ??= setTimeout(() => current ?? thread?.end(), IDLE_MS).unref()
  idleTimer.refresh()
  const [batch, onWritten] = writer.takeBatch(thread.buffer) ?? []
  current = { writer, beganAt: performance.now() }
  function conclude(note: () => void): void {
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
    const isDue = due.has(writer) || writer.waitingBytes >= SPAN_BYTES
    if (isDue && !writer.isResting && begin(writer) && writer.waitingBytes <= SPAN_BYTES) due.delete(writer)
  }
}

function relieve(writer: LogWriter): void {
  const [past, within] = [
    [...waiting].filter((one) => one.isPastLimit),
    [...waiting].filter((one) => !one.isPastLimit),
  ]
  const share = Math.max(SPAN_BYTES, BACKLOG_BYTES / past.length)
  if (writer.isPastLimit) return void (writer.waitingBytes > share && writer.skipToLast(share))
  const isBehind = within.reduce((sum, { waitingBytes }) => sum + waitingBytes, 0) > BACKLOG_BYTES
  if (!isBehind || !current || current.wasAwaited) return
  current.wasAwaited = true
  thread!.collect(LONGEST_WAIT_MS)
}

/** Call when a writer may have more to write. */
export function enqueue(writer: LogWriter): void {
  if (!writer.hasWork) return
  if (waiting.size === 0) addExitTask(writeNow)
  waiting.add(writer)
  plan()
  if (writer.waitingBytes < SPAN_BYTES) return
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
