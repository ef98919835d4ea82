import type { ChildProcess } from 'node:child_process'
import { StringDecoder } from 'node:string_decoder'
import { unpaired } from './spawns.ts'

type Pipe = 'stdout' | 'stderr'

/** Hears the text that others read from a child's pipes, and takes none of it. False if it has no pipe. */
export function overhear(child: ChildProcess, hear: (text: string, pipe: Pipe) => void): boolean {
  const pipes = (['stdout', 'stderr'] as const).filter((pipe) => child[pipe])
  for (const pipe of pipes) {
    const decoder = new StringDecoder()
    const tell = (text: string): void => unpaired(() => hear(text, pipe))
    // `on` would start the flow, and a reader that came later would miss its beginning.
    child[pipe]!.prependListener('data', (chunk: Buffer | string) => tell(decoder.write(chunk)))
    child[pipe]!.once('end', () => tell(decoder.end()))
  }
  return pipes.length > 0
}
