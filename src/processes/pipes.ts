import type { ChildProcess } from 'node:child_process'
import type { Readable } from 'node:stream'
import { endOfWholeCharacters } from '../text/utf8.ts'
import { unpaired } from './spawns.ts'

type Pipe = 'stdout' | 'stderr'

const FLOOD = { chunkBytes: 32 * 1024, bytesPerTurn: 256 * 1024 }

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
 * Hears what others read from a child's pipes, in whole characters, and takes none of it. False if it has no
 * pipe. It stays bytes: decoding a loud job's output and encoding it again would double that job's time.
 */
export function overhear(child: ChildProcess, hear: (bytes: Buffer, pipe: Pipe) => void): boolean {
  const pipes = (['stdout', 'stderr'] as const).filter((pipe) => child[pipe])
  for (const pipe of pipes) {
    let begun: Buffer | undefined
    const tell = (bytes: Buffer | undefined): unknown => bytes?.length && unpaired(() => hear(bytes, pipe))
    // `on` would start the flow, and a reader that came later would miss its beginning.
    child[pipe]!.prependListener('data', (chunk: Buffer | string) => {
      const fresh = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      const bytes = begun ? Buffer.concat([begun, fresh]) : fresh
      const end = endOfWholeCharacters(bytes)
      begun = end < bytes.length ? Buffer.from(bytes.subarray(end)) : undefined
      tell(bytes.subarray(0, end))
      shareTurn(child[pipe]!, fresh.length)
    })
    child[pipe]!.once('end', () => tell(begun))
  }
  return pipes.length > 0
}
