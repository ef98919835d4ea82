import type { TableRow } from '../types.ts'
import { namesAt, textAt } from './proc.ts'

export const TICK_MS = 10
const SIGALRM = 14

export interface Stat extends TableRow {
  state: string
  cpuMs: number
  childCpuMs: number
  childFaults: number
  catchesAlarm: boolean
}

function readStat(pid: number): (Stat & { hasEnded: boolean }) | undefined {
  const line = textAt(`${pid}/stat`)
  if (!line) return undefined
  // The name may hold spaces and brackets.
  const nameEnd = line.lastIndexOf(')')
  const fields = line.slice(nameEnd + 2).split(' ')
  /** By its number in proc_pid_stat(5). */
  const field = (number: number): number => Number(fields[number - 3])
  const state = fields[0]!
  return {
    pid,
    name: line.slice(line.indexOf('(') + 1, nameEnd),
    state,
    hasEnded: state === 'Z' && field(20) <= 1,
    parent: field(4),
    leaders: [field(5), field(6)],
    childFaults: field(11),
    cpuMs: (field(14) + field(15)) * TICK_MS,
    childCpuMs: (field(16) + field(17)) * TICK_MS,
    born: field(22) * TICK_MS,
    catchesAlarm: (field(34) & (1 << (SIGALRM - 1))) !== 0,
  }
}

/** Nothing for a process that has ended, even if its parent has yet to hear of it. */
export function statOf(pid: number): Stat | undefined {
  const stat = readStat(pid)
  return stat?.hasEnded ? undefined : stat
}

/** A child that has ended has one too, until its parent has heard of it. */
export const bornOf = (pid: number): number | undefined => readStat(pid)?.born

/** Those in `earlier` are not read again. */
export const everyStat = (earlier?: ReadonlyMap<number, Stat>): Stat[] =>
  (namesAt('') ?? [])
    .map(Number)
    .filter(Number.isInteger)
    .flatMap((pid) => earlier?.get(pid) ?? statOf(pid) ?? [])

const MOST_RECENT_IDS = 64

const latestPid = (): number => Number(textAt('loadavg')?.split(' ').at(-1))

/** The processes that began after `pid` did, since ids are given out in order. Nothing if they may be many. */
export function statsAfter(pid: number): Stat[] | undefined {
  const stats: (Stat | undefined)[] = []
  // Asked again after each round, since one may have forked and gone in the meantime.
  for (let latest = latestPid(); latest !== pid; latest = latestPid()) {
    if (!(latest > pid && latest - pid + stats.length <= MOST_RECENT_IDS)) return undefined
    while (pid < latest) stats.push(statOf(++pid))
  }
  return stats.filter((stat) => stat !== undefined)
}
