import { treeFinder } from '../tree.ts'
import type { ActivitySample, ProcessSample, TreeQuery } from '../types.ts'
import { isWatchCommand } from '../watch-commands.ts'
import { commandOf, jobObjectOf } from './native.ts'
import { readProcesses, type ProcessRow } from './process-table.ts'
import { areRunnerParameters } from './runner.ts'
import { readSockets, type Sockets } from './sockets.ts'

const SHELL = /^(?:pwsh|powershell|cmd|bash|sh)$/i
/** Windows starts one for each console, as a child of the program that has the console. */
const CONSOLE_HOST = /^conhost$/i
/** Its command runs in a virtual machine. */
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

function jobMembersOf(runner: ProcessRow): number[] {
  const known = factsOf(runner)
  const job = jobObjectOf(runner.pid, known.jobHandle)
  known.jobHandle = job?.handle
  return job?.members ?? []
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

/** `host` is the id of the process that asks. */
export function sampleWindows(queries: TreeQuery[], host: number): ProcessSample[][] {
  const table = readProcesses().filter(({ pid }) => pid !== process.pid)
  const byPid = new Map(table.map((row) => [row.pid, row]))
  for (const [pid, { born }] of facts) if (byPid.get(pid)?.born !== born) facts.delete(pid)
  const membersOf = treeFinder(table, 'win32')
  let socketsOf: ((pid: number) => Sockets) | undefined
  return queries.map((query) => {
    // A child may have exited since the question was put, and Windows soon gives an id out again.
    const living = query.living.filter((pid) => byPid.get(pid)?.parent === host)
    const descendants = membersOf({ ...query, living })
    // A Job Object also has the processes whose parents have gone.
    const contained = descendants.filter(isRunner).flatMap(jobMembersOf)
    const known = [...descendants, ...contained.flatMap((pid) => byPid.get(pid) ?? [])]
    const members = membersOf({ ...query, living, known }).filter(({ pid }) => pid !== host)
    const workers = workersAmong(members, query)
    return workers.map((row) =>
      sampleOf(row, (socketsOf ??= readSockets((pid) => byPid.has(pid)))(row.pid), workers),
    )
  })
}
