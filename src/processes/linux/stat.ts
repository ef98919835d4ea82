import type { TableRow } from '../types.ts'
import { textAt } from './proc.ts'

const TICK_MS = 10
const SIGALRM = 14

export interface Stat extends TableRow {
  state: string
  cpuMs: number
  childFaults: number
  catchesAlarm: boolean
}

/** Nothing for a process that has ended, even if its parent has yet to hear of it. */
export function statOf(pid: number): Stat | undefined {
  const line = textAt(`${pid}/stat`)
  if (!line) return undefined
  // The name may hold spaces and brackets.
  const nameEnd = line.lastIndexOf(')')
  const fields = line.slice(nameEnd + 2).split(' ')
  /** By its number in proc_pid_stat(5). */
  const field = (number: number): number => Number(fields[number - 3])
  const state = fields[0]!
  if (state === 'Z' && field(20) <= 1) return undefined
  return {
    pid,
    name: line.slice(line.indexOf('(') + 1, nameEnd),
    state,
    parent: field(4),
    leaders: [field(5), field(6)],
    childFaults: field(11),
    cpuMs: (field(14) + field(15)) * TICK_MS,
    start: String(field(22)),
    catchesAlarm: (field(34) & (1 << (SIGALRM - 1))) !== 0,
  }
}
