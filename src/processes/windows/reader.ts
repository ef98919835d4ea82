// Starts the process that makes the native calls, and puts questions to it.
import { spawn, spawnSync, type SpawnOptions } from 'node:child_process'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { scriptBeside } from '../thread.ts'
import type { Samples, TreeQuery } from '../types.ts'
import type { Answer } from './reader-process.ts'

const ARGUMENTS = ['--max-semi-space-size=2', fileURLToPath(scriptBeside('reader-process', import.meta.url))]

/** The host's preloads and secrets are not for this process. In the Desktop app, our executable is Electron. */
const OPTIONS = {
  env: { ELECTRON_RUN_AS_NODE: '1' },
  stdio: ['pipe', 'pipe', 'ignore'],
  windowsHide: true,
} satisfies SpawnOptions

const questionOf = (queries: TreeQuery[]): string => `${JSON.stringify(queries)}\n`

function samplesIn(line: string | undefined): Samples {
  const answer: Answer = line ? (JSON.parse(line) as Answer) : { error: 'the process reader has ended' }
  if ('error' in answer) throw new Error(answer.error)
  return answer
}

/** Gives the function that asks one question at a time. The process ends with the calling thread. */
export function startReader(): (queries: TreeQuery[]) => Promise<Samples> {
  const child = spawn(process.execPath, ARGUMENTS, OPTIONS)
  const lines = createInterface(child.stdout!)[Symbol.asyncIterator]()
  // A process that has ended shows in the missing answer.
  child.stdin!.on('error', () => {})
  return async (queries) => {
    child.stdin!.write(questionOf(queries))
    return samplesIn((await lines.next()).value)
  }
}

/** By a process of its own, for which the calling thread waits. */
export function readOnce(queries: TreeQuery[]): Samples {
  const limits = { maxBuffer: 2 ** 26, timeout: 5000 }
  const options = { ...OPTIONS, ...limits, input: questionOf(queries), encoding: 'utf8' } as const
  return samplesIn(spawnSync(process.execPath, ARGUMENTS, options).stdout)
}
