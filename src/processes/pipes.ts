import type { ChildProcess } from 'node:child_process'
import type { Readable } from 'node:stream'
import { endOfWholeCharacters } from '../text/utf8.ts'
import { unpaired } from './spawns.ts'

export type PipeChunk = { data: Buffer; channel: 'stdout' | 'stderr'; bytesAfter: number }

const FLOOD = { chunkBytes: 32 * 1024, bytesPerTurn: 256 * 1024, batchBytes: 1024 * 1024, batchMs: 10 }

/** What has come in large chunks in this turn of the event loop, if anything has. */
let turn: { bytes: number; first?: Readable } | undefined
const paused: Readable[] = []

function nextTurn(): void {
  paused.shift()?.resume()
  turn = paused.length > 0 ? { bytes: 0 } : undefined
  if (paused.length > 0) setImmediate(nextTurn)
}

/**
 * Floods take turns. Hearing a chunk costs more than reading it, and a chat's request takes dozens of turns of the
 * event loop, each of which would otherwise hear every flood out.
 */
function shareTurn(pipe: Readable, bytes: number): void {
  if (bytes < FLOOD.chunkBytes || !pipe.readableFlowing) return
  if (turn === undefined) setImmediate(nextTurn)
  turn ??= { bytes: 0, first: pipe }
  if ((turn.bytes += bytes) > FLOOD.bytesPerTurn && pipe !== turn.first) paused.push(pipe.pause())
}

/**
 * Hears what others read from a child's pipes, in whole characters, and takes none of it. It stays bytes: decoding
 * a loud job's output and encoding it again would double that job's time. A flood is heard in batches, and the
 * returned function ends the current one.
 */
export function overhear(child: ChildProcess, hear: (chunks: PipeChunk[]) => void): () => void {
  let [batch, batchBytes]: [PipeChunk[], number] = [[], 0]
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    const chunks = batch
    for (const chunk of chunks) chunk.bytesAfter = batchBytes -= chunk.data.length
    clearTimeout(timer)
    ;[batch, timer] = [[], undefined]
    if (chunks.length > 0) unpaired(() => hear(chunks))
  }

  function add(data: Buffer | undefined, channel: PipeChunk['channel']): void {
    if (!data?.length) return
    batch.push({ data, channel, bytesAfter: 0 })
    batchBytes += data.length
    const isFlood = batchBytes >= FLOOD.chunkBytes && (child.exitCode ?? child.signalCode) === null
    if (isFlood && batchBytes < FLOOD.batchBytes) timer ??= setTimeout(flush, FLOOD.batchMs).unref()
    else flush()
  }

  for (const pipe of ['stdout', 'stderr'] as const) {
    let begun: Buffer | undefined
    // `on` would start the flow, and a reader that came later would miss its beginning.
    child[pipe]?.prependListener('data', (chunk: Buffer | string) => {
      const fresh = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      const bytes = begun ? Buffer.concat([begun, fresh]) : fresh
      const end = endOfWholeCharacters(bytes)
      begun = end < bytes.length ? Buffer.from(bytes.subarray(end)) : undefined
      add(begun ? bytes.subarray(0, end) : bytes, pipe)
      shareTurn(child[pipe]!, fresh.length)
    })
    child[pipe]?.once('end', () => add(begun, pipe))
  }
  child.prependOnceListener('exit', flush)
  return flush
}
