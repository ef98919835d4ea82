// Logs are read on the host's thread, a little at a time.

/** All readers together work for about this long before the event loop gets a turn. */
const SLICE_MS = { usual: 8, givingWay: 0.5 }
const GIVE_WAY_MS = 250

let givesWayUntil = -Infinity

let turn: { beganAt: number; next: Promise<void> } | undefined

function beginTurn(): NonNullable<typeof turn> {
  const next = new Promise<void>((resolve) => setImmediate(() => resolve((turn = undefined))))
  return { beganAt: performance.now(), next }
}

/** For work of the host's that takes dozens of turns of the event loop, each of which would wait for a slice. */
export function giveWay(): void {
  givesWayUntil = performance.now() + GIVE_WAY_MS
}

/** Await this before each short step of long work. */
export function pace(): Promise<void> | undefined {
  turn ??= beginTurn()
  const now = performance.now()
  return now - turn.beganAt > SLICE_MS[now < givesWayUntil ? 'givingWay' : 'usual'] ? turn.next : undefined
}
