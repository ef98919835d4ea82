// Starts and questions the process that makes the native calls.
import { spawn, spawnSync, type SpawnOptions } from 'node:child_process'
import type { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { unnoticed } from '../spawns.ts'
import { scriptBeside } from '../thread.ts'
import type { Samples, StartWorker, TreeQuery } from '../types.ts'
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

/**
 * Only for the host's own thread. A child inherits the pipes of any spawn that another thread has under way, and
 * the reader would keep a job's output open.
 */
export const startReader: StartWorker = (onSamples, onError) => {
  const child = unnoticed(() => spawn(process.execPath, ARGUMENTS, OPTIONS))
  const [input, output] = [child.stdin, child.stdout] as [Socket, Socket]
  const lines = createInterface(output)[Symbol.asyncIterator]()
  child.on('error', onError).unref()
  // A process that has ended shows in the missing answer.
  for (const pipe of [input, output]) pipe.on('error', () => {}).unref()
  return {
    post(queries) {
      input.write(questionOf(queries))
      lines
        .next()
        .then(({ value }) => onSamples(samplesIn(value)))
        .catch(onError)
    },
    end: () => child.kill(),
  }
}

/** By a process of its own, for which the calling thread waits. */
export function readOnce(queries: TreeQuery[]): Samples {
  const limits = { maxBuffer: 2 ** 26, timeout: 5000 }
  const options = { ...OPTIONS, ...limits, input: questionOf(queries), encoding: 'utf8' } as const
  return samplesIn(spawnSync(process.execPath, ARGUMENTS, options).stdout)
}
