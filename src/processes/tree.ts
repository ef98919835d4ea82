import type { ChildProcess } from 'node:child_process'
import { idOfChild, toleranceOf } from './identity.ts'
import { statsAfter } from './linux/stat.ts'
import type { Detail, ProcessId, Roots, TableRow, TreeQuery } from './types.ts'

/** Work that runs one command after another must not grow without end. */
const MOST_EXITED = 64
/** Process ids do not come round so quickly. */
const BRIEF_MS = 2000
/**
 * A group outlives its leader, but once it is empty its id can come round to a stranger's. So a recorded
 * leader's group counts only if one of its members started this soon after the leader.
 */
const FOUNDING_MS = 60_000

interface Index<Row> {
  table: Row[]
  byPid: Map<number, Row>
  childrenOf: Map<number, Row[]>
}

/** Which processes lead to which, by one system's rules. */
interface Kinship<Row> {
  /** Those that are in a tree because this living process is. */
  followersOf(row: Row): Row[]
  /** Those that the roots that have exited have left behind. */
  orphansOf(roots: Roots): Row[]
}

/** An orphan gets a new parent, and keeps its group and session. */
function posixKinship<Row extends TableRow>(
  { table, byPid, childrenOf }: Index<Row>,
  slackMs: number,
): Kinship<Row> {
  const byLeader = Map.groupBy(
    table.flatMap((row) => row.leaders.map((leader) => ({ leader, row }))),
    ({ leader }) => leader,
  )
  const ledBy = (pid: number): Row[] => byLeader.get(pid)?.map(({ row }) => row) ?? []
  // An id that is in use again belongs to a stranger, and so does the group of that name.
  const leftBy = (pid: number): Row[] => (byPid.has(pid) ? [] : ledBy(pid))
  const hasFounded = ({ pid, born }: ProcessId): boolean =>
    leftBy(pid).some((row) => row.born - born >= -slackMs && row.born - born <= FOUNDING_MS)
  return {
    followersOf: ({ pid }) => [...(childrenOf.get(pid) ?? []), ...ledBy(pid)],
    orphansOf: ({ exited, recorded }) =>
      [...exited, ...recorded.filter(hasFounded).map(({ pid }) => pid)].flatMap(leftBy),
  }
}

/** An orphan keeps its parent's id, which others have before and after. So a child must be born while its parent lived. */
function windowsKinship<Row extends TableRow>({ childrenOf }: Index<Row>, slackMs: number): Kinship<Row> {
  const bornTo = (pid: number, from: number, to: number): Row[] =>
    childrenOf.get(pid)?.filter(({ born }) => born >= from && born <= to) ?? []
  return {
    followersOf: ({ pid, born }) => bornTo(pid, born, Infinity),
    orphansOf: ({ recorded }) =>
      recorded.flatMap(({ pid, born, ended }) => (ended ? bornTo(pid, born - slackMs, ended + slackMs) : [])),
  }
}

/** Gives the function that picks a tree out of the table. */
export function treeFinder<Row extends TableRow>(
  table: Row[],
  platform = process.platform,
): (roots: Roots) => Row[] {
  const { soonerMs, laterMs } = toleranceOf(platform)
  const byPid = new Map(table.map((row) => [row.pid, row]))
  const childrenOf = Map.groupBy(table, ({ parent }) => parent)
  const kinship = (platform === 'win32' ? windowsKinship : posixKinship)(
    { table, byPid, childrenOf },
    laterMs,
  )
  function sameAs({ pid, born }: ProcessId): Row[] {
    const row = byPid.get(pid)
    return row && row.born >= born - soonerMs && row.born <= born + laterMs ? [row] : []
  }

  return (roots) => {
    const members = new Set([
      ...roots.living.flatMap((pid) => byPid.get(pid) ?? []),
      ...kinship.orphansOf(roots),
      ...[...roots.recorded, ...roots.known].flatMap(sameAs),
    ])
    for (const member of members) for (const row of kinship.followersOf(member)) members.add(row)
    // The command may itself be run by a job.
    return [...members].filter(({ pid }) => pid !== process.pid)
  }
}

/** Some processes, and all that descends from them. It is the one record of them, whoever takes a sample. */
export class ProcessTree implements Roots {
  living: number[] = []
  exited: number[] = []
  known: ProcessId[] = []
  recorded: ProcessId[]
  private first: ProcessId | undefined
  private readonly beganAt = performance.now()

  constructor(recorded: ProcessId[] = []) {
    this.recorded = recorded
  }

  /** The first child, and those last seen with it. */
  get ids(): ProcessId[] {
    const { first } = this
    return first ? [first, ...this.known.filter(({ pid }) => pid !== first.pid)].map((id) => ({ ...id })) : []
  }

  /** Every child was a runner and has exited, so there is nothing to look for. */
  get isEmptied(): boolean {
    const { living, recorded } = this
    return (
      living.length === 0 && recorded.length > 0 && recorded.every(({ isRunner, ended }) => isRunner && ended)
    )
  }

  /**
   * True only where that is plain without a sample, as for most brief commands. The sampler's worker adds to
   * the host's memory, and on Linux every spawn takes longer for that.
   */
  get hasDiedOut(): boolean {
    if (process.platform !== 'linux') return this.isEmptied
    if (this.living.length > 0 || this.first === undefined) return false
    const recent = performance.now() - this.beganAt < BRIEF_MS && statsAfter(this.first.pid)
    return !!recent && treeFinder(recent)(this).length === 0
  }

  add(child: ChildProcess): void {
    const pid = child.pid!
    // Only Windows needs every child's id, by which that child's orphans are found.
    const id = process.platform === 'win32' ? idOfChild(child) : undefined
    this.first ??= id ?? idOfChild(child)
    this.living.push(pid)
    child.once('exit', () => {
      this.living = this.living.filter((other) => other !== pid)
      this.exited = [...this.exited, pid].slice(-MOST_EXITED)
      if (id) this.recorded = [...this.recorded, Object.assign(id, { ended: Date.now() })].slice(-MOST_EXITED)
    })
  }

  /** A process that has been seen is still recognised once it has left its parent and its session. */
  remember(members: ProcessId[]): void {
    this.known = members.map(({ pid, born }) => ({ pid, born }))
  }

  queryFor(detail: Detail): TreeQuery {
    const { living, exited, known, recorded } = this
    return { living, exited, known, recorded, detail }
  }
}
