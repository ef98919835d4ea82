// Finding a job's processes by their births alone, from another process or after a restart.
import { birthOf, toleranceMs } from './births.ts'
import { kinFinder } from './kin.ts'
import { descriptorsOf } from './linux/descriptors.ts'
import { socketReader } from './linux/sockets.ts'
import { everyStat } from './linux/stat.ts'
import { lsofArguments, parseLsof } from './macos/lsof.ts'
import { runProgram, runProgramNow } from './macos/programs.ts'
import { parsePs, PS_ARGUMENTS } from './macos/ps.ts'
import { portsOf } from './signs.ts'
import type { Birth, Leftover, Listening, TableRow } from './types.ts'

/**
 * A group outlives its leader, but once it is empty its id can come round to a stranger's. So a group with
 * no leader counts only if one of its members was born this soon after the leader.
 */
const FOUNDING_MS = 60_000

export interface Survivor extends Birth {
  name: string
}

type Platform = NodeJS.Platform

function tableOf(platform: Platform): TableRow[] {
  if (platform === 'linux') return everyStat()
  return platform === 'darwin' ? parsePs(runProgramNow('ps', PS_ARGUMENTS)) : []
}

/** Does not hold up the thread for `ps`, and rejects where that fails. */
export async function awaitTable(): Promise<TableRow[]> {
  return process.platform === 'darwin'
    ? parsePs(await runProgram('ps', PS_ARGUMENTS))
    : tableOf(process.platform)
}

export type SurvivorFinder = (births: Birth[]) => Survivor[]

/** Gives the function that finds those of some processes that live, and their kin. It looks once, now. */
export function survivorFinder(platform = process.platform, table = tableOf(platform)): SurvivorFinder {
  const kinOf = kinFinder(table)
  const slackMs = toleranceMs(platform)
  const byPid = new Map(table.map((row) => [row.pid, row]))
  const msAfter = ({ born }: Birth, row: TableRow): number => birthOf(row, platform).born - born
  const sameAs = (birth: Birth): TableRow[] => {
    const row = byPid.get(birth.pid)
    return row && Math.abs(msAfter(birth, row)) <= slackMs ? [row] : []
  }
  const hasFounded = (birth: Birth): boolean =>
    kinOf({ living: [], exited: [birth.pid], known: [] })
      .map((row) => msAfter(birth, row))
      .some((ms) => ms >= -slackMs && ms <= FOUNDING_MS)

  return (births) =>
    kinOf({
      living: [],
      exited: births.filter(hasFounded).map(({ pid }) => pid),
      known: births.flatMap(sameAs),
    })
      .filter(({ pid }) => pid !== process.pid)
      .map((row) => ({ ...birthOf(row, platform), name: row.name }))
}

function listeningReader(pids: number[], platform: Platform): (pid: number) => Listening {
  if (platform !== 'linux') return parseLsof(runProgramNow('lsof', lsofArguments(pids)))
  const socketsOf = socketReader()
  return (pid) => socketsOf(pid, descriptorsOf(pid).socketInodes)
}

/** One look serves all the families. */
export function withPorts(families: Survivor[][], platform = process.platform): Leftover[][] {
  const pids = families.flat().map(({ pid }) => pid)
  if (pids.length === 0) return families.map(() => [])
  const listeningOf = listeningReader(pids, platform)
  return families.map((family) =>
    family.map(({ pid, name }) => ({ pid, name, ports: portsOf([listeningOf(pid)]) })),
  )
}
