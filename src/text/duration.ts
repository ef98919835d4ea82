const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const

/** As a person would say it, rounded down: 250ms, 45s, 6m, 2h 5m, 3d 4h. */
export function formatDuration(ms: number): string {
  const index = UNITS.findIndex(([, size]) => ms >= size)
  if (index < 0) return `${Math.floor(ms)}ms`
  const [unit, size] = UNITS[index]!
  const whole = `${Math.floor(ms / size)}${unit}`
  if (index > 1) return whole
  const [nextUnit, nextSize] = UNITS[index + 1]!
  const rest = Math.floor((ms % size) / nextSize)
  return rest > 0 ? `${whole} ${rest}${nextUnit}` : whole
}

/** For wall-clock times, which can run backwards. */
export const between = (from: number, to: number): string => formatDuration(Math.max(0, to - from))
