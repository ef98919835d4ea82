// These reads are synchronous, and so belong on the lookout's thread: each costs a twentieth of an
// asynchronous one, and a look makes thousands.
import { kinFinder } from '../kin.ts'
import type { Ancestry, Findings, ProcessSample } from '../types.ts'
import { descriptorsOf } from './descriptors.ts'
import { linkAt, namesAt, textAt } from './proc.ts'
import { socketReader } from './sockets.ts'
import { everyStat, type Stat } from './stat.ts'
import { strayFinder } from './strays.ts'
import { waitingOf } from './waits.ts'

function sampleOf(stat: Stat, socketsOf: ReturnType<typeof socketReader>): ProcessSample {
  const { pid, start, name, state, cpuMs, childFaults, catchesAlarm } = stat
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
    // With its first thread gone, so are its descriptors.
    isHidden: descriptors.isHidden || state === 'Z',
    isRunnable: state === 'R',
    cpuMs,
    runMark: threads.reduce((sum, { runNs }) => sum + runNs, cpuMs),
    childMark: childFaults,
    bytesRead: Number(read),
    bytesWritten: Number(written),
    ...listening,
    ...waitingOf({ state, catchesAlarm, threads, isConnected, ...descriptors }),
  }
}

const isStuckOnPipe = (family: ProcessSample[]): boolean =>
  family.every(({ hasTimer }) => hasTimer === false) && family.some(({ waitsOn }) => waitsOn === 'pipe')

export function lookAtLinux(ancestries: Ancestry[]): Findings {
  if (linkAt('self') !== String(process.pid))
    throw new Error("/proc is missing, or is another PID namespace's")
  const before = process.threadCpuUsage()
  const table = everyStat()
  const [kinOf, straysOf, socketsOf] = [kinFinder(table), strayFinder(table), socketReader()]
  const samplesOf = (kin: Stat[]): ProcessSample[] => kin.map((stat) => sampleOf(stat, socketsOf))
  const families = ancestries.map((ancestry) => {
    const kin = kinOf(ancestry)
    const family = samplesOf(kin)
    const strays = isStuckOnPipe(family) ? straysOf(kin) : []
    return strays.length > 0 ? samplesOf(kinOf({ ...ancestry, known: [...kin, ...strays] })) : family
  })
  const { user, system } = process.threadCpuUsage(before)
  return { families, costMs: (user + system) / 1000 }
}
