// Linux counts the processes that it kills for memory, a cgroup's included. The count has no times, so it is polled.
import { textAt } from './proc.ts'

const POLL_MS = 5000

let followers = 0
let timer: NodeJS.Timeout | undefined
let count: string | undefined
let roseAt = -Infinity

const readCount = (): string | undefined => /^oom_kill (\d+)/m.exec(textAt('vmstat') ?? '')?.[1]

function poll(): void {
  const before = count
  count = readCount()
  if (count !== before) roseAt = performance.now()
}

function tick(): void {
  if (followers > 0) return poll()
  clearInterval(timer)
  timer = undefined
}

/** Keeps the count current until the returned function is called. */
export function followMemoryKills(): () => void {
  let isFollowing = process.platform === 'linux'
  if (isFollowing && timer === undefined) [timer, count] = [setInterval(tick, POLL_MS).unref(), readCount()]
  followers += Number(isFollowing)
  return () => {
    followers -= Number(isFollowing)
    isFollowing = false
  }
}

/** Within the last few seconds. The count is the whole system's, so the victim may have been another process. */
export function hasJustKilledForMemory(): boolean {
  poll()
  return performance.now() - roseAt < POLL_MS
}
