import type { ChildProcess } from 'node:child_process'
import { idOfChild, toleranceMs } from './identity.ts'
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

/** Gives the function that picks a tree out of the table: by descent, or by group or session for an orphan. */
export function treeFinder<Row extends TableRow>(
  table: Row[],
  platform = process.platform,
): (roots: Roots) => Row[] {
  const slackMs = toleranceMs(platform)
  const byPid = new Map(table.map((row) => [row.pid, row]))
  const childrenOf = Map.groupBy(table, ({ parent }) => parent)
  const followersOf = Map.groupBy(
    table.flatMap((row) => row.leaders.map((leader) => ({ leader, row }))),
    ({ leader }) => leader,
  )
  const ledBy = (pid: number): Row[] => followersOf.get(pid)?.map(({ row }) => row) ?? []
  // An id that is in use again belongs to a stranger, and so does the group of that name.
  const orphansOf = (pid: number): Row[] => (byPid.has(pid) ? [] : ledBy(pid))
  const hasFounded = ({ pid, born }: ProcessId): boolean =>
    orphansOf(pid).some((row) => row.born - born >= -slackMs && row.born - born <= FOUNDING_MS)
  function sameAs({ pid, born }: ProcessId): Row[] {
    const row = byPid.get(pid)
    return row && Math.abs(row.born - born) <= slackMs ? [row] : []
  }

  return ({ living, exited, known, recorded }) => {
    const members = new Set([
      ...living.flatMap((pid) => byPid.get(pid) ?? []),
      ...[...exited, ...recorded.filter(hasFounded).map(({ pid }) => pid)].flatMap(orphansOf),
      ...[...recorded, ...known].flatMap(sameAs),
    ])
    for (const { pid } of members) {
      for (const row of [...(childrenOf.get(pid) ?? []), ...ledBy(pid)]) members.add(row)
    }
    // The command may itself be run by a job.
    return [...members].filter(({ pid }) => pid !== process.pid)
  }
}

/** Some processes, and all that descends from them. It is the one record of them, whoever takes a sample. */
export class ProcessTree implements Roots {
  living: number[] = []
  exited: number[] = []
  known: ProcessId[] = []
  readonly recorded: ProcessId[]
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

  /**
   * True only where that is plain without a sample, as for most brief commands. The sampler's worker adds to
   * the host's memory, and on Linux every spawn takes longer for that.
   */
  get hasDiedOut(): boolean {
    if (process.platform !== 'linux' || this.living.length > 0 || this.first === undefined) return false
    const recent = performance.now() - this.beganAt < BRIEF_MS && statsAfter(this.first.pid)
    return !!recent && treeFinder(recent)(this).length === 0
  }

  add(child: ChildProcess): void {
    const pid = child.pid!
    this.first ??= idOfChild(pid)
    this.living.push(pid)
    child.once('exit', () => {
      this.living = this.living.filter((other) => other !== pid)
      this.exited = [...this.exited, pid].slice(-MOST_EXITED)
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
