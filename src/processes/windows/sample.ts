import { treeFinder } from '../tree.ts'
import type { ActivitySample, ProcessSample, TreeQuery } from '../types.ts'
import { isWatchCommand } from '../watch-commands.ts'
import { commandOf, jobObjectOf, type JobObject } from './native.ts'
import { readProcesses, type ProcessRow } from './process-table.ts'
import { areRunnerParameters } from './runner.ts'
import { readSockets, type Sockets } from './sockets.ts'

const SHELL = /^(?:pwsh|powershell|cmd|bash|sh)$/i
/** Windows starts a console host for each console, as a child of the program that has the console. */
const CONSOLE_HOST = /^conhost$/i
/** What `wsl` runs is in a virtual machine. */
const WSL = /^wsl$/i

/** What is costly to find out about a process, and does not change. */
interface Facts {
  born: number
  command?: string
  jobHandle?: number
}

const facts = new Map<number, Facts>()

function factsOf({ pid, born, name }: ProcessRow): Facts {
  const known = facts.get(pid) ?? facts.set(pid, { born }).get(pid)!
  // The program's full path would fill all the room that a message has for the command.
  known.command ??= commandOf(pid)
    ?.replace(/^(?:"[^"]*"|\S*)\s*/, () => `${name} `)
    .trim()
  return known
}

const isRunner = (row: ProcessRow): boolean =>
  areRunnerParameters(factsOf(row).command?.slice(row.name.length))

/** A runner may also have inherited a Job, or be in one. The runner's own Job has only younger processes. */
function jobOf(runner: ProcessRow, byPid: Map<number, ProcessRow>): JobObject | undefined {
  const known = factsOf(runner)
  const isYounger = (pid: number): boolean =>
    pid !== runner.pid && (byPid.get(pid)?.born ?? Infinity) >= runner.born
  const job = jobObjectOf(
    runner.pid,
    ({ members }) => members.length > 0 && members.every(isYounger),
    known.jobHandle,
  )
  known.jobHandle = job?.handle
  return job
}

/** As Linux would show the command. There npm runs a package's script through a link with the package's name. */
const inPosixForm = (command = ''): string =>
  command
    .replaceAll('\\', '/')
    .replaceAll('"', '')
    .replace(/\/node_modules\/(?:\.bin\/+\.\.\/)?([\w-]+)\/\S*\.[cm]?js\b/g, '/$1')

function sampleOf(row: ProcessRow, sockets: Sockets, members: ProcessRow[]): ActivitySample {
  const { pid, born, name, cpuMs, bytesRead, bytesWritten, otherBytes, isRunnable, hasRunnableThread } = row
  const { isConnected, peers, ...listening } = sockets
  const { command } = factsOf(row)
  const isParent = members.some(({ parent }) => parent === pid)
  const waitsOn = isParent && SHELL.test(name) ? 'child' : isConnected ? 'connection' : null
  return {
    ...{ pid, born, name, command, ...listening },
    ...{ cpuMs, bytesRead, bytesWritten, isParent, isRunnable, hasRunnableThread, waitsOn },
    isHidden: false,
    watchesFiles: waitsOn !== 'child' && isWatchCommand(inPosixForm(command)),
    awaits: peers,
    // Light work falls between the steps of CPU time, and shows in its I/O.
    runMark: cpuMs + bytesRead + otherBytes,
    receiveMark: otherBytes,
    hasTimer: null,
    sleeps: false,
  }
}

/** The processes that do the job's work. */
function workersAmong(members: ProcessRow[], { detail }: TreeQuery): ProcessRow[] {
  const programs = members.filter(({ name }) => !CONSOLE_HOST.test(name))
  const workers = programs.filter((row) => !isRunner(row))
  if (detail === 'commands') return workers
  if (workers.some(({ name }) => WSL.test(name))) return []
  // Until its command has started, the runner stands for the job, which would otherwise count as unseen.
  return workers.length > 0 ? workers : programs
}

/** The system at one moment. */
class Snapshot {
  private readonly table = readProcesses().filter(({ pid }) => pid !== process.pid)
  readonly byPid = new Map(this.table.map((row) => [row.pid, row]))
  private readonly membersOf = treeFinder(this.table, 'win32')
  private readonly host: number
  private sockets: ((pid: number) => Sockets) | undefined

  constructor(host: number) {
    this.host = host
  }

  treeFor(query: TreeQuery): ActivitySample[] {
    // A child may have exited since the question was put, and Windows soon gives an id out again.
    const living = query.living.filter((pid) => this.byPid.get(pid)?.parent === this.host)
    const descendants = this.membersOf({ ...query, living })
    // A Job Object also has the processes whose parents have gone. The first runner's contains the second's.
    const runner = descendants.find(isRunner)
    const job = runner && jobOf(runner, this.byPid)
    const contained = job?.members.flatMap((pid) => this.byPid.get(pid) ?? []) ?? []
    const members = this.familiesOf([...descendants, ...contained]).filter(({ pid }) => pid !== this.host)
    const workers = workersAmong(members, query)
    const tree = workers.map((row) => sampleOf(row, this.socketsOf(row.pid), workers))
    const [first] = tree
    if (first && job?.cpuMs)
      first.childCpuMs = Math.max(
        0,
        contained.reduce((left, { cpuMs }) => left - cpuMs, job.cpuMs),
      )
    if (first && !job) first.ownerlessPorts = [...first.ownerlessPorts!, ...this.strayPortsBeside(members)]
    return tree
  }

  private socketsOf(pid: number): Sockets {
    return (this.sockets ??= readSockets((owner) => this.byPid.has(owner)))(pid)
  }

  private familiesOf(known: ProcessRow[]): ProcessRow[] {
    return this.membersOf({ living: [], exited: [], recorded: [], known })
  }

  /** An orphan that is younger than the tree may be its own, by a parent that came and went between two samples. */
  private strayPortsBeside(members: ProcessRow[]): number[] {
    const began = Math.min(...members.map(({ born }) => born))
    const isOrphan = ({ parent, born }: ProcessRow): boolean =>
      (this.byPid.get(parent)?.born ?? Infinity) > born
    const orphans = this.table.filter((row) => row.born >= began && isOrphan(row) && !members.includes(row))
    return this.familiesOf(orphans).flatMap(({ pid }) => this.socketsOf(pid).ports)
  }
}

/** `host` is the id of the process that asks. */
export function sampleWindows(queries: TreeQuery[], host: number): ProcessSample[][] {
  const snapshot = new Snapshot(host)
  for (const [pid, { born }] of facts) if (snapshot.byPid.get(pid)?.born !== born) facts.delete(pid)
  return queries.map((query) => snapshot.treeFor(query))
}
