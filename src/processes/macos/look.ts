import { kinFinder } from '../kin.ts'
import type { Ancestry, Findings, ProcessSample, Waiting } from '../types.ts'
import { lsofArguments, parseLsof, type OpenFiles } from './lsof.ts'
import { runProgram } from './programs.ts'
import { parsePs, PS_ARGUMENTS, type PsRow } from './ps.ts'

const SHELLS = ['sh', 'bash', 'zsh', 'dash']
const LOCKERS = ['flock', 'lockf']

/** Neither program shows what a process waits for, so a timer is ruled in or out only for those known by name. */
function waitingOf({ state, name }: PsRow, files: OpenFiles, hasChild: boolean): Waiting {
  if (state === 'T') return { hasTimer: false, waitsOn: 'resumption' }
  if (state === 'U') return { hasTimer: null, waitsOn: 'disk' }
  if (name === 'sleep') return { hasTimer: true, waitsOn: null }
  if (hasChild && [...SHELLS, ...LOCKERS].includes(name)) return { hasTimer: false, waitsOn: 'child' }
  if (LOCKERS.includes(name)) return { hasTimer: false, waitsOn: 'lock' }
  if (name === 'cat') return { hasTimer: false, waitsOn: 'pipe' }
  if (files.isConnected) return { hasTimer: null, waitsOn: 'connection' }
  return { hasTimer: null, waitsOn: files.hasNamedPipe ? 'pipe' : null }
}

function sampleOf(row: PsRow, files: OpenFiles, family: PsRow[]): ProcessSample {
  const { pid, start, name, state, cpuMs } = row
  const { isHidden, listens, ports, bytesWritten } = files
  const hasChild = family.some(({ parent }) => parent === pid)
  return {
    pid,
    start,
    name,
    isHidden,
    isRunnable: state === 'R',
    cpuMs,
    runMark: cpuMs,
    childMark: 0,
    bytesRead: 0,
    bytesWritten,
    listens,
    ports,
    ...waitingOf(row, files, hasChild),
  }
}

export async function lookAtMacOs(ancestries: Ancestry[], run = runProgram): Promise<Findings> {
  const began = performance.now()
  const kin = ancestries.map(kinFinder(parsePs(await run('ps', PS_ARGUMENTS))))
  const pids = kin.flat().map(({ pid }) => pid)
  const filesOf = parseLsof(pids.length > 0 ? await run('lsof', lsofArguments(pids)) : '')
  const families = kin.map((family) => family.map((row) => sampleOf(row, filesOf(row.pid), family)))
  // The work is the two programs', so their time stands for it.
  return { families, costMs: performance.now() - began }
}
