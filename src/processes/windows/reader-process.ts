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

for await (const line of createInterface(process.stdin))
  process.stdout.write(`${JSON.stringify(answerTo(line))}\n`)
