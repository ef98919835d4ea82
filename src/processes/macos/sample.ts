import { treeFinder } from '../tree.ts'
import type { ActivitySample, ProcessSample, TreeQuery, Waiting } from '../types.ts'
import { isWatchCommand } from '../watch-commands.ts'
import { readOpenFiles, type OpenFiles } from './lsof.ts'
import { readCommands, readPs, type PsRow } from './ps.ts'

const SHELLS = ['sh', 'bash', 'zsh', 'dash']
const LOCKERS = ['flock', 'lockf']

/** Neither program shows what a process waits for, so a timer is ruled in or out only for those known by name. */
function waitingOf({ state, name }: PsRow, files: OpenFiles, hasChild: boolean): Omit<Waiting, 'sleeps'> {
  if (state === 'T') return { hasTimer: false, waitsOn: 'resumption' }
  if (state === 'U') return { hasTimer: null, waitsOn: 'disk' }
  if (name === 'sleep') return { hasTimer: true, waitsOn: null }
  if (hasChild && [...SHELLS, ...LOCKERS].includes(name)) return { hasTimer: false, waitsOn: 'child' }
  if (LOCKERS.includes(name)) return { hasTimer: false, waitsOn: 'lock' }
  if (name === 'cat') return { hasTimer: false, waitsOn: 'pipe' }
  if (files.isConnected) return { hasTimer: null, waitsOn: 'connection' }
  return { hasTimer: null, waitsOn: files.hasNamedPipe ? 'pipe' : null }
}

function sampleOf(row: PsRow, files: OpenFiles, members: PsRow[], command?: string): ActivitySample {
  const { pid, born, name, state, cpuMs } = row
  const { isHidden, listens, ports, peers, bytesWritten } = files
  const hasChild = members.some(({ parent }) => parent === pid)
  const waiting = waitingOf(row, files, hasChild)
  return {
    pid,
    born,
    name,
    command,
    isHidden,
    hidesPorts: isHidden,
    isParent: hasChild,
    isRunnable: state === 'R',
    watchesFiles: waiting.waitsOn === null && isWatchCommand(command),
    awaits: peers,
    cpuMs,
    runMark: cpuMs,
    bytesWritten,
    listens,
    ports,
    ...waiting,
    sleeps: waiting.hasTimer === true,
  }
}

const pidsIn = (trees: PsRow[][]): number[] => trees.flat().map(({ pid }) => pid)

export function sampleMacOs(queries: TreeQuery[]): ProcessSample[][] {
  const table = readPs()
  if (table.length === 0) throw new Error('ps listed no process')
  const found = queries.map(treeFinder(table, 'darwin'))
  const filesOf = readOpenFiles(pidsIn(found))
  const commands = readCommands(pidsIn(found.filter((_, index) => queries[index]!.detail !== 'ports')))
  return found.map((members) =>
    members.map((row) => sampleOf(row, filesOf(row.pid), members, commands.get(row.pid))),
  )
}
