import { startOf, TICK_MS } from './linux/stat.ts'
import type { Birth, Identity } from './types.ts'

type Platform = NodeJS.Platform

export const birthOf = ({ pid, start }: Identity, platform: Platform = process.platform): Birth => ({
  pid,
  born: platform === 'linux' ? Number(start) * TICK_MS : Date.parse(`${start} UTC`),
})

/** For a child that has only just been spawned. Asking `ps` would cost more than the spawn did. */
export function birthOfChild(pid: number): Birth | undefined {
  if (process.platform !== 'linux') return { pid, born: Date.now() }
  const start = startOf(pid)
  return start === undefined ? undefined : birthOf({ pid, start })
}

/** `ps` gives whole seconds, and a child's birth is noted a moment after it. */
export const toleranceMs = (platform: Platform): number => (platform === 'linux' ? 0 : 2000)
