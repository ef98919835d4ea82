import type { Ancestry, TableRow } from './types.ts'

/** Gives the function that picks a family out of the table: by descent, or by group or session for an orphan. */
export function kinFinder<Row extends TableRow>(table: Row[]): (ancestry: Ancestry) => Row[] {
  const byPid = new Map(table.map((row) => [row.pid, row]))
  const childrenOf = Map.groupBy(table, ({ parent }) => parent)
  const followersOf = Map.groupBy(
    table.flatMap((row) => row.leaders.map((leader) => ({ leader, row }))),
    ({ leader }) => leader,
  )
  const ledBy = (pid: number): Row[] => followersOf.get(pid)?.map(({ row }) => row) ?? []

  return ({ living, exited, known }) => {
    const family = new Set([
      ...living.flatMap((pid) => byPid.get(pid) ?? []),
      // An id that is in use again belongs to a stranger, and so does the group of that name.
      ...exited.filter((pid) => !byPid.has(pid)).flatMap(ledBy),
      ...known.flatMap(({ pid, start }) => (byPid.get(pid)?.start === start ? byPid.get(pid)! : [])),
    ])
    for (const { pid } of family) {
      for (const row of [...(childrenOf.get(pid) ?? []), ...ledBy(pid)]) family.add(row)
    }
    return [...family]
  }
}
