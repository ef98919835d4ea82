import type { TableRow } from '../types.ts'

export interface PsRow extends TableRow {
  state: string
  cpuMs: number
}

const COLUMNS = ['pid', 'ppid', 'pgid', 'state', 'time', 'lstart', 'ucomm']

/** An `-o` for each, since all that follows an `=` is a heading. */
export const PS_ARGUMENTS = ['-A', '-ww', ...COLUMNS.flatMap((column) => ['-o', `${column}=`])]

const ROW = /^ *(\d+) +(\d+) +(\d+) +(\S)\S* +([\d:.]+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*?) *$/gm

/** Such as `12:34.56`. */
const millisecondsIn = (time: string): number =>
  Math.round(time.split(':').reduce((total, part) => total * 60 + Number(part), 0) * 1000)

/** Leaves out processes that have ended. */
export function parsePs(text: string): PsRow[] {
  return [...text.matchAll(ROW)]
    .map(([, pid, parent, group, state, time, start, name]) => ({
      pid: Number(pid),
      parent: Number(parent),
      leaders: [Number(group)],
      state: state!,
      cpuMs: millisecondsIn(time!),
      start: start!,
      name: name!,
    }))
    .filter(({ state }) => state !== 'Z')
}
