const DEEPEST = 64

/**
 * How deep producers and listeners have called back in. A listener that answers every event with
 * another would overflow the stack, and an overflow inside a transition kills the actor tree.
 */
export class Nesting {
  private depth = 0
  /** Holds until the stack has unwound, or two such listeners would take 2^64 turns. */
  private tripped = false

  enter(): void {
    if (++this.depth >= DEEPEST) this.tripped = true
  }

  leave(): void {
    if (--this.depth === 0) this.tripped = false
  }

  check(): void {
    if (this.tripped) throw new Error(`job listeners or hooks called back in more than ${DEEPEST} calls deep`)
  }
}
