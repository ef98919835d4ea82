import type { ChildProcess } from 'node:child_process'
import { endOfWholeCharacters } from '../text/utf8.ts'
import { unpaired } from './spawns.ts'

type Pipe = 'stdout' | 'stderr'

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
    })
    child[pipe]!.once('end', () => tell(begun))
  }
  return pipes.length > 0
}
