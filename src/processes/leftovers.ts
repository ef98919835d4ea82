// What a job left running, found by the ids in its record: from any process, and after a restart.
import { clip } from '../text/terminal.ts'
import { canSample, readSamples } from './read.ts'
import { sample } from './sampler.ts'
import { portsOf } from './signs.ts'
import { ProcessTree } from './tree.ts'
import type { Leftover, ProcessId, ProcessSample } from './types.ts'

const LONGEST_COMMAND = 200
const LONGEST_SAMPLE_MS = 5000
const POLL_MS = 100
const STAGES = [
  { signal: 'SIGTERM', waitMs: 3000 },
  { signal: 'SIGKILL', waitMs: 2000 },
] as const

export function leftoverOf({ pid, name, command, ports }: ProcessSample): Leftover {
  const leftover = { pid, name, ports: portsOf([{ ports }]) }
  return command ? { ...leftover, command: clip(command, LONGEST_COMMAND) } : leftover
}

/** Nothing where the system cannot be sampled. */
async function leftoversIn(trees: ProcessTree[], inMs: number): Promise<Leftover[][] | undefined> {
  const wanted = trees.filter(({ recorded }) => recorded.length > 0)
  if (wanted.length === 0) return undefined
  const samples = await sample(() => wanted.map((tree) => ({ tree, detail: 'commands' })), {
    inMs,
    timeoutMs: LONGEST_SAMPLE_MS,
  })
  return samples && trees.map((tree) => samples.get(tree)?.map(leftoverOf) ?? [])
}

/** One sample serves all the jobs. Nothing if none was taken. */
export const findLeftovers = (jobs: ProcessId[][]): Promise<Leftover[][] | undefined> =>
  leftoversIn(
    jobs.map((ids) => new ProcessTree(ids)),
    0,
  )

/** The same on the calling thread, which must not be a host's. */
export function findLeftoversNow(jobs: ProcessId[][]): Leftover[][] {
  try {
    const trees = jobs.map((ids) => new ProcessTree(ids))
    if (canSample && trees.some(({ recorded, isEmptied }) => recorded.length > 0 && !isEmptied))
      return readSamples(trees.map((tree) => tree.queryFor('commands'))).map((found) => found.map(leftoverOf))
  } catch {
    // The records can be had without them.
  }
  return jobs.map(() => [])
}

/** Each is identified anew just before it is signalled. What remains is another user's, or stuck. */
export async function endLeftovers(ids: ProcessId[]): Promise<{ ended: Leftover[]; remaining: Leftover[] }> {
  const tree = new ProcessTree(ids)
  const seen = new Map<number, Leftover>()
  async function living(inMs: number): Promise<Leftover[]> {
    const [leftovers] = (await leftoversIn([tree], inMs)) ?? []
    if (leftovers === undefined && canSample && ids.length > 0)
      throw new Error("this system's processes cannot be read just now")
    for (const leftover of leftovers ?? []) if (!seen.has(leftover.pid)) seen.set(leftover.pid, leftover)
    return leftovers ?? []
  }

  let remaining = await living(0)
  for (const { signal, waitMs } of STAGES) {
    const told = new Set<number>()
    for (const deadline = performance.now() + waitMs; remaining.length > 0 && performance.now() < deadline;) {
      for (const { pid } of remaining.filter(({ pid }) => !told.has(pid))) {
        told.add(pid)
        try {
          process.kill(pid, signal)
        } catch {
          // It has just ended, or is not ours to end. The next sample tells which.
        }
      }
      remaining = await living(POLL_MS)
    }
  }
  for (const { pid } of remaining) seen.delete(pid)
  return { ended: [...seen.values()], remaining }
}
