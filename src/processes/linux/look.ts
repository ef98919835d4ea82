// These reads are synchronous, and so belong on the lookout's thread: each costs a twentieth of an
// asynchronous one, and a look makes thousands.
import { readdirSync } from 'node:fs'
import { kinFinder } from '../kin.ts'
import type { Ancestry, Findings, ProcessSample } from '../types.ts'
import { descriptorsOf } from './descriptors.ts'
import { namesAt, textAt } from './proc.ts'
import { socketReader } from './sockets.ts'
import { statOf, type Stat } from './stat.ts'
import { waitingOf } from './waits.ts'

function sampleOf(stat: Stat, socketsOf: ReturnType<typeof socketReader>): ProcessSample {
  const { pid, start, name, state, cpuMs, childFaults } = stat
  const threads = (namesAt(`${pid}/task`) ?? [pid]).map((thread) => ({
    runNs: Number.parseInt(textAt(`${pid}/task/${thread}/schedstat`) ?? '0'),
    syscall: textAt(`${pid}/task/${thread}/syscall`),
    wchan: textAt(`${pid}/task/${thread}/wchan`),
  }))
  const [, read = 0, written = 0] = /rchar: (\d+)\nwchar: (\d+)/.exec(textAt(`${pid}/io`) ?? '') ?? []
  const descriptors = descriptorsOf(pid)
  const { isConnected, ...listening } = socketsOf(pid, descriptors.socketInodes)
  return {
    pid,
    start,
    name,
    isRunnable: state === 'R',
    cpuMs,
    runMark: threads.reduce((sum, { runNs }) => sum + runNs, cpuMs),
    childMark: childFaults,
    bytesRead: Number(read),
    bytesWritten: Number(written),
    ...listening,
    ...waitingOf({ state, threads, isConnected, ...descriptors }),
  }
}

export function lookAtLinux(ancestries: Ancestry[]): Findings {
  const before = process.threadCpuUsage()
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger)
  const kinOf = kinFinder(pids.flatMap((pid) => statOf(pid) ?? []))
  const socketsOf = socketReader()
  const families = ancestries.map((ancestry) => kinOf(ancestry).map((stat) => sampleOf(stat, socketsOf)))
  const { user, system } = process.threadCpuUsage(before)
  return { families, costMs: (user + system) / 1000 }
}
