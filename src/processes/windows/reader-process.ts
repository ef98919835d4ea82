// Answers each line of queries with a line of samples, and ends when its input does.
import { createInterface } from 'node:readline'
import { cpuMeter } from '../cpu-meter.ts'
import type { Samples, TreeQuery } from '../types.ts'
import { sampleWindows } from './sample.ts'

export type Answer = Samples | { error: string }

function answerTo(queries: TreeQuery[], spentMs: () => number): Answer {
  try {
    const trees = sampleWindows(queries, process.ppid)
    return { trees, costMs: spentMs() }
  } catch (error) {
    return { error: (error as Error).message.split('\n', 1)[0]! }
  }
}

/** A command line may hold U+2028 or U+2029, which JSON leaves as they are and Node 24 takes for the end of a line. */
const lineOf = (answer: Answer): string =>
  `${JSON.stringify(answer).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`

const lines = createInterface(process.stdin)
// Loads the native module. Charging that to the first sample would put the second off by half a minute.
answerTo([], () => 0)
const spentMs = cpuMeter(() => process.cpuUsage())

for await (const line of lines)
  process.stdout.write(lineOf(answerTo(JSON.parse(line) as TreeQuery[], spentMs)))
