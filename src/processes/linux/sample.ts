// These reads are synchronous: each costs a twentieth of an asynchronous one, and a sample makes thousands.
import { basename } from 'node:path'
import { treeFinder } from '../tree.ts'
import type { ActivitySample, Detail, ProcessSample, TreeQuery, Waiting } from '../types.ts'
import { isWatchCommand } from '../watch-commands.ts'
import { descriptorsOf, hasWatches } from './descriptors.ts'
import { lockHoldersFor } from './locks.ts'
import { linkAt, textAt } from './proc.ts'
import { socketReader } from './sockets.ts'
import { everyStat, type Stat } from './stat.ts'
import { marksOf, threadsOf } from './threads.ts'
import { waitingOf } from './waits.ts'

/** A wait for a port samples many times a second, and reads only new processes' rows for this long. */
const TABLE_LIFE_MS = 2000

let latest = { readAt: -Infinity, rows: new Map<number, Stat>() }

function tableFor(queries: TreeQuery[]): Stat[] {
  const now = performance.now()
  const mayReuse = now - latest.readAt < TABLE_LIFE_MS && queries.every(({ detail }) => detail === 'ports')
  const table = everyStat(mayReuse ? latest.rows : undefined)
  latest = { readAt: mayReuse ? latest.readAt : now, rows: new Map(table.map((row) => [row.pid, row])) }
  return table
}

const commandOf = (pid: number): string | undefined => textAt(`${pid}/cmdline`)?.replaceAll('\0', ' ').trim()

function programOf({ pid, name }: Stat): Pick<ProcessSample, 'name' | 'command'> {
  const command = commandOf(pid)
  // Linux gives the name of the first thread, which Node calls MainThread.
  return { command, name: !command || command.includes(name) ? name : basename(command.split(' ', 1)[0]!) }
}

function ioOf(pid: number): Pick<ActivitySample, 'bytesRead' | 'bytesWritten' | 'writes'> {
  const text = textAt(`${pid}/io`) ?? ''
  const [, read = 0, written = 0, writes = 0] =
    /rchar: (\d+)\nwchar: (\d+)\n.*\nsyscw: (\d+)/.exec(text) ?? []
  return { bytesRead: Number(read), bytesWritten: Number(written), writes: Number(writes) }
}

function sampleOf(
  stat: Stat,
  members: Stat[],
  detail: Detail,
  socketsOf: ReturnType<typeof socketReader>,
): ProcessSample | ActivitySample {
  const { pid, born, name, state, cpuMs, childCpuMs, childFaults, catchesAlarm } = stat
  const descriptors = descriptorsOf(pid)
  const { isConnected, peers, areUnlisted, ...listening } = socketsOf(pid, descriptors.socketInodes)
  const basics = { pid, born, name, ...listening, hidesPorts: descriptors.isHidden || areUnlisted }
  if (detail === 'ports') return basics
  if (detail === 'commands') return { ...basics, ...programOf(stat) }
  const threads = threadsOf(pid)
  const isParent = members.some(({ parent }) => parent === pid)
  const waiting = waitingOf({ name, state, catchesAlarm, threads, isConnected, isParent, ...descriptors })
  // A dev server can have tens of thousands, which are costly to list.
  const hasInotifyWatch = descriptors.inotifies.some(
    (inotify) => listening.listens || hasWatches(pid, inotify),
  )
  return {
    ...basics,
    ...waiting,
    ...ioOf(pid),
    ...marksOf(stat, threads),
    // With its first thread gone, so are its descriptors.
    isHidden: descriptors.isHidden || state === 'Z',
    isParent,
    isRunnable: state === 'R',
    hasRunnableThread: threads.some(({ syscall }) => syscall?.startsWith('running')),
    watchesFiles: hasInotifyWatch || (waiting.waitsOn === null && isWatchCommand(commandOf(pid))),
    awaits: waiting.waitsOn === 'lock' ? [...peers, ...lockHoldersFor(pid, threads)] : peers,
    cpuMs,
    childCpuMs,
    childMark: childFaults,
  }
}

const isStuckOnPipe = (tree: (ProcessSample & Partial<Waiting>)[]): boolean =>
  tree.every(({ hasTimer }) => hasTimer === false) && tree.some(({ waitsOn }) => waitsOn === 'pipe')

/**
 * A worker that has left both its parent and its session may still be at the other end of a pipe. Gives the
 * function that finds those who share one with a tree. It reads each process once at most.
 */
function pipePeerFinder(table: Stat[]): (members: Stat[]) => Stat[] {
  const pipes = new Map<number, string[]>()
  const pipesOf = (pid: number): string[] =>
    pipes.get(pid) ?? pipes.set(pid, descriptorsOf(pid).pipes).get(pid)!

  return (members) => {
    // Every child may inherit the host's own.
    const shared = new Set(
      members.flatMap(({ pid }) => pipesOf(pid)).filter((pipe) => !pipesOf(process.pid).includes(pipe)),
    )
    const born = Math.min(...members.map(({ born }) => born))
    return table
      .filter((other) => shared.size > 0 && other.born >= born && !members.includes(other))
      .filter(({ pid }) => pipesOf(pid).some((pipe) => shared.has(pipe)))
  }
}

export function sampleLinux(queries: TreeQuery[]): ProcessSample[][] {
  if (linkAt('self') !== String(process.pid))
    throw new Error("/proc is missing, or is another PID namespace's")
  const table = tableFor(queries)
  const [membersOf, peersOf, socketsOf] = [treeFinder(table), pipePeerFinder(table), socketReader()]
  return queries.map((query) => {
    const samplesOf = (stats: Stat[]): ProcessSample[] =>
      stats.map((stat) => sampleOf(stat, stats, query.detail, socketsOf))
    const members = membersOf(query)
    const tree = samplesOf(members)
    const peers = isStuckOnPipe(tree) ? peersOf(members) : []
    return peers.length > 0 ? samplesOf(membersOf({ ...query, known: [...members, ...peers] })) : tree
  })
}
