// Takes every log of this process to the disk, a batch at a time and each in its turn.
import { addExitTask, removeExitTask } from '../../processes/exit.ts'
import { SPAN_BYTES } from '../layout.ts'
import { writeBatch } from './files.ts'
import { WriterThread } from './thread.ts'
import type { LogWriter } from './writer.ts'

const REST_MS = 100
const IDLE_MS = 60_000
/**
 * What may wait for the disk. Beyond it, a log past its limit gives up its oldest output, and any other holds up its
 * job. A burst that has no company waits whole, since writing it at once would take the CPU from its job.
 */
const BACKLOG_BYTES = { shared: 16 * SPAN_BYTES, loneBurst: 100 * SPAN_BYTES }
/** How long a lone burst goes unwritten, except for the log's first lines, which a crash must not lose. */
const HOLD_MS = 1000
/** A disk that takes longer for a batch is not waited for, and memory takes the rest. */
const LONGEST_WAIT_MS = 50
const STUCK_MS = 1000
/** The most that is written without starting the writer thread, whose memory slows every spawn on Linux. */
const BRIEF_BYTES = 16 * 1024

/** Those with something to write, the next first, and whether they have had their rest. */
const waiting = new Map<LogWriter, boolean>()
let thread: WriterThread | undefined
let current: { writer: LogWriter; beganAt: number } | undefined
let lastBatchMs = 0
let timer: NodeJS.Timeout | undefined
let idleTimer: NodeJS.Timeout | undefined

const isFlood = ({ waitingBytes }: LogWriter): boolean => waitingBytes >= SPAN_BYTES
const floods = (): LogWriter[] => [...waiting.keys()].filter(isFlood)

const isLoneBurst = (writer: LogWriter): boolean =>
  writer.isInBurst &&
  Math.max(writer.waitingBytes, writer.log.memory.bytes) <= BACKLOG_BYTES.loneBurst &&
  floods().length === 1

function startThread(): WriterThread {
  idleTimer ??= setTimeout(() => current ?? thread?.end(), IDLE_MS).unref()
  idleTimer.refresh()
  return thread?.isGone === false ? thread : (thread = new WriterThread())
}

/** Returns false if the writer must wait. */
function begin(writer: LogWriter): boolean {
  if (!writer.store.mayWrite(writer)) return false
  const isSmall =
    (writer.isEnded && writer.log.end <= BRIEF_BYTES) || (!writer.hasBegun && isLoneBurst(writer))
  const isBrief = isSmall && thread?.isGone !== false
  const buffer = isBrief ? Buffer.allocUnsafe(Math.min(writer.log.end, BRIEF_BYTES)) : startThread().buffer
  writer.skipToLast(Infinity)
  const batch = writer.takeBatch(buffer)
  const { beganAt } = (current = { writer, beganAt: performance.now() })
  function conclude(written: Parameters<LogWriter['noteWritten']>[0]): void {
    ;[current, lastBatchMs] = [undefined, performance.now() - beganAt]
    if (waiting.delete(writer)) waiting.set(writer, false)
    writer.noteWritten(written)
    if (!writer.hasWork) dequeue(writer)
  }
  if (batch && !isBrief) thread!.begin(batch, (written) => (conclude(written), writeNext()))
  else conclude(batch ? writeBatch(batch, buffer) : { spans: writer.spans })
  return true
}

function writeNext(): void {
  for (const [writer, hasRested] of waiting) {
    if (current) return
    const isHeld = isFlood(writer) && writer.hasBegun && isLoneBurst(writer)
    const isDue = isHeld ? hasRested && writer.waitedMs > HOLD_MS : isFlood(writer) || hasRested
    if (isDue && !writer.isResting) begin(writer)
  }
}

function relieve(writer: LogWriter): void {
  const all = floods().filter(({ isPastLimit }) => isPastLimit === writer.isPastLimit)
  writer.skipToLast(writer.isPastLimit ? Math.max(SPAN_BYTES, BACKLOG_BYTES.shared / all.length) : Infinity)
  const isBehind = all.reduce((sum, { waitingBytes }) => sum + waitingBytes, 0) > BACKLOG_BYTES.shared
  // Time that the thread takes to start must not count as a slow disk.
  if (current && thread!.isStarting) current.beganAt = performance.now()
  if (isBehind && current && !writer.isPastLimit && !isLoneBurst(writer) && lastBatchMs < 2 * LONGEST_WAIT_MS)
    thread!.collect(current.beganAt + LONGEST_WAIT_MS - performance.now())
}

function endRest(): void {
  for (const writer of waiting.keys()) waiting.set(writer, true)
  writeNext()
}

/** Call when a writer may have more to write. */
export function enqueue(writer: LogWriter): void {
  if (!writer.hasWork) return
  if (waiting.size === 0) addExitTask(writeNow)
  waiting.set(writer, waiting.get(writer) ?? false)
  timer ??= setInterval(endRest, REST_MS).unref()
  if (!isFlood(writer)) return
  // A flood leaves the event loop few turns.
  if (current) thread!.collect(0)
  relieve(writer)
  writeNext()
}

export function dequeue(writer: LogWriter): void {
  if (!waiting.delete(writer) || waiting.size > 0) return
  removeExitTask(writeNow)
  clearInterval(timer)
  timer = undefined
}

export const isBeingWritten = (writer: LogWriter): boolean => current?.writer === writer

/** For when there will be no later turn. A disk that is holding up a write must not get the host's thread too. */
export function writeNow(): void {
  const finish = (): boolean => thread!.finish(STUCK_MS - (performance.now() - current!.beganAt))
  for (const writer of [...waiting.keys()]) {
    do while (current) if (!finish()) return
    while (waiting.has(writer) && begin(writer))
  }
}
