import type { ChildProcess } from 'node:child_process'
import { birthOf, birthOfChild } from './births.ts'
import { kinFinder } from './kin.ts'
import { statsAfter } from './linux/stat.ts'
import type { Ancestry, Birth, Identity } from './types.ts'

/** Work that runs one command after another must not grow without end. */
const MOST_EXITED = 64
/** Process ids do not come round so quickly. */
const BRIEF_MS = 2000

/** Some children of the host, and all that descends from them. */
export class Family implements Ancestry {
  /** The first child's. */
  readonly pid: number
  living: number[] = []
  exited: number[] = []
  known: Identity[] = []
  /** Found for an observer. It is kept apart, so that observing changes nothing that a job's notes go by. */
  sighted: Identity[] = []
  private readonly first: Birth | undefined
  private readonly beganAt = performance.now()

  constructor(pid: number) {
    this.pid = pid
    this.first = birthOfChild(pid)
  }

  get births(): Birth[] {
    if (this.first === undefined) return []
    const others = new Map([...this.sighted, ...this.known].map((other) => [other.pid, birthOf(other)]))
    others.delete(this.pid)
    return [{ ...this.first }, ...others.values()]
  }

  /**
   * True only where that is plain without a look, as for most brief commands. The lookout's thread adds to
   * the host's memory, and on Linux every spawn takes longer for that.
   */
  get hasDiedOut(): boolean {
    if (process.platform !== 'linux' || this.living.length > 0) return false
    const recent = performance.now() - this.beganAt < BRIEF_MS && statsAfter(this.pid)
    return !!recent && kinFinder(recent)(this).length === 0
  }

  add(child: ChildProcess): void {
    const pid = child.pid!
    this.living.push(pid)
    child.once('exit', () => {
      this.living = this.living.filter((other) => other !== pid)
      this.exited = [...this.exited, pid].slice(-MOST_EXITED)
    })
  }

  /** A process that has been seen is still recognised once it has left its parent and its session. */
  remember(members: Identity[]): void {
    this.known = members.map(({ pid, start }) => ({ pid, start }))
  }
}
