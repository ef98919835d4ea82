// The format is that of "Output for other programs" in lsof(8): a field to a line, named by its first letter.
import type { Listening, Peer } from '../types.ts'
import { runProgram } from './programs.ts'

export interface OpenFiles extends Listening {
  /** It has no descriptor that we may see, as another user's has not. */
  isHidden: boolean
  isConnected: boolean
  peers: Peer[]
  hasNamedPipe: boolean
  /** The size of the files that it has open for writing. */
  bytesWritten: number
}

const fieldIn = (block: string, name: string): string =>
  new RegExp(`^${name}(.*)`, 'm').exec(block)?.[1] ?? ''

function fileIn(block: string): Record<'access' | 'type' | 'size' | 'protocol' | 'name' | 'state', string> {
  return {
    access: fieldIn(block, 'a'),
    type: fieldIn(block, 't'),
    size: fieldIn(block, 's'),
    protocol: fieldIn(block, 'P'),
    name: fieldIn(block, 'n'),
    state: fieldIn(block, 'TST='),
  }
}

/** `text` is one process's part of the output. */
function openFilesIn(text: string): OpenFiles {
  const files = text
    .split(/^f/m)
    .filter((block) => /^\d/.test(block))
    .map(fileIn)
  const ports = files
    .filter(({ state, protocol, name }) => state === 'LISTEN' || (protocol === 'UDP' && !name.includes('->')))
    .flatMap(({ name }) => /:(\d+)$/.exec(name)?.[1] ?? [])
    .map(Number)
  const hasPathTo = (wanted: string): boolean =>
    files.some(({ type, name }) => type === wanted && name.startsWith('/'))
  return {
    isHidden: files.length === 0,
    ports,
    listens: ports.length > 0 || hasPathTo('unix'),
    isConnected: files.some(({ state }) => state === 'ESTABLISHED' || state === 'SYN_SENT'),
    // Both ends have one address.
    peers: files.flatMap(({ name }): Peer[] => {
      const port = /^(.+):\d+->\1:(\d+)$/.exec(name)?.[2]
      return port ? [`port ${Number(port)}`] : []
    }),
    hasNamedPipe: hasPathTo('FIFO'),
    bytesWritten: files
      .filter(({ type, access }) => type === 'REG' && (access === 'w' || access === 'u'))
      .reduce((sum, { size }) => sum + Number(size), 0),
  }
}

/** Gives the function that says what a process has open. */
export function readOpenFiles(pids: number[]): (pid: number) => OpenFiles {
  const text = pids.length > 0 ? runProgram('lsof', ['-nPw', '-F', 'pfatsPnT', '-p', pids.join(',')]) : ''
  const parts = new Map(text.split(/^(?=p)/m).map((part) => [Number(fieldIn(part, 'p')), part]))
  return (pid) => openFilesIn(parts.get(pid) ?? '')
}
