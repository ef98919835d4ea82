// Answers each line of queries with a line of samples, and ends when its input does.
import { createInterface } from 'node:readline'
import { cpuMeter } from '../cpu-meter.ts'
import type { Samples, TreeQuery } from '../types.ts'
import { sampleWindows } from './sample.ts'

export type Answer = Samples | { error: string }

const spentMs = cpuMeter(() => process.cpuUsage())

function answerTo(line: string): Answer {
  try {
    const trees = sampleWindows(JSON.parse(line) as TreeQuery[], process.ppid)
    return { trees, costMs: spentMs() }
  } catch (error) {
    return { error: (error as Error).message.split('\n', 1)[0]! }
  }
}

/** A command line may hold these two, which JSON leaves as they are and Node 24 takes for the end of a line. */
const lineOf = (answer: Answer): string =>
  `${JSON.stringify(answer).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`

for await (const line of createInterface(process.stdin)) process.stdout.write(lineOf(answerTo(line)))
