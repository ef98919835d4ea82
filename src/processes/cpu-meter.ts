/**
 * Gives the function that says how many milliseconds have been spent since the last call. A sample is charged
 * all of that, because the system counts a few milliseconds late.
 */
export function cpuMeter(usage: () => NodeJS.CpuUsage): () => number {
  let last = usage()
  return () => {
    const before = last
    last = usage()
    return (last.user - before.user + last.system - before.system) / 1000
  }
}
