// Reading and matching are done on the host's thread, a little at a time.

/** All readers together work for about this long before the event loop gets a turn. */
const SLICE_MS = 8

let turn: { beganAt: number; next: Promise<void> } | undefined

function beginTurn(): NonNullable<typeof turn> {
  const next = new Promise<void>((resolve) => setImmediate(() => resolve((turn = undefined))))
  return { beganAt: performance.now(), next }
}

/** Await this before each short step of long work. */
export function pace(): Promise<void> | undefined {
  turn ??= beginTurn()
  return performance.now() - turn.beganAt > SLICE_MS ? turn.next : undefined
}
