import type { TableRow } from '../types.ts'
import { runProgram } from './programs.ts'

export interface PsRow extends TableRow {
  state: string
  cpuMs: number
  /** `born`, as `ps` wrote it. */
  start: string
}

const COLUMNS = ['pid', 'ppid', 'pgid', 'state', 'time', 'lstart', 'ucomm']

/** An `-o` for each, since all that follows an `=` is a heading. */
const formatOf = (columns: string[]): string[] => [
  '-ww',
  ...columns.flatMap((column) => ['-o', `${column}=`]),
]

const ROW = /^ *(\d+) +(\d+) +(\d+) +(\S)\S* +([\d:.]+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*?) *$/gm

/** Such as `12:34.56`. */
const millisecondsIn = (time: string): number =>
  Math.round(time.split(':').reduce((total, part) => total * 60 + Number(part), 0) * 1000)

export const bornAt = (start: string | null | undefined): number => Date.parse(`${start} UTC`)

/** Of one process, or of all. Leaves out those that have ended. */
export function readPs(only?: number): PsRow[] {
  const text = runProgram('ps', [...formatOf(COLUMNS), ...(only ? ['-p', String(only)] : ['-A'])])
  return [...text.matchAll(ROW)]
    .map(([, pid, parent, group, state, time, start, name]) => ({
      pid: Number(pid),
      parent: Number(parent),
      leaders: [Number(group)],
      state: state!,
      cpuMs: millisecondsIn(time!),
      start: start!,
      born: bornAt(start),
      name: name!,
    }))
    .filter(({ state }) => state !== 'Z')
}

/** By a run of its own, since only the last column may have spaces. */
export function readCommands(pids: number[]): Map<number, string> {
  const text = pids.length > 0 ? runProgram('ps', [...formatOf(['pid', 'args']), '-p', pids.join(',')]) : ''
  return new Map([...text.matchAll(/^ *(\d+) (.*)/gm)].map(([, pid, args]) => [Number(pid), args!.trim()]))
}
