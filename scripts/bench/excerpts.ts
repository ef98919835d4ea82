// What an excerpt keeps of real failures, and how its time grows.
//
// The logs are real tools' output with only folder names changed, and what each diagnosis needs is model-labelled.
// The projects behind them were generated, so the logs are more regular than a real project's.
import { excerptLog } from '../../src/core.ts'
import { utf8Tail } from '../../src/text/utf8.ts'
import { FAILURES, missedIn } from '../failures.ts'
import { longestPauseOf, medians, microsEach, type Row } from './measure.ts'

const MIB = 1024 * 1024

function grepAndTail(log: string): string {
  const matches = log.split('\n').filter((line) => /error|fail|panic|exception|fatal|traceback/i.test(line))
  return `${utf8Tail(matches.join('\n'), 2000)}\n${utf8Tail(log, 2000)}`
}

async function percentKeptBy(shorten: (log: string) => string | Promise<string>): Promise<number> {
  let sum = 0
  for (const failure of FAILURES)
    sum += 1 - missedIn(await shorten(failure.log), failure).length / failure.needs.length
  return (100 * sum) / FAILURES.length
}

function logOf(bytes: number, lineAt: (index: number) => string): string {
  let log = ''
  for (let index = 0; log.length < bytes; index++) log += lineAt(index)
  return log
}

const nameAt = (index: number): string => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit]!)

const LOGS: [name: string, lineAt: (index: number) => string][] = [
  ['real logs', (index) => FAILURES[index % FAILURES.length]!.log],
  ['different errors', (index) => `src/${nameAt(index)}.c:1:2: error: ${nameAt(index)} is undeclared\n`],
  ['long lines', (index) => `${'1,'.repeat(490)} FAIL ${nameAt(index)}\n`],
]

export async function* excerpts(): AsyncGenerator<Row> {
  const ours = await percentKeptBy(async (log) => (await excerptLog(log)).text)
  for (const [name, shorten] of [
    ['the last 50 kB', (log: string) => utf8Tail(log, 50_000)],
    ['grep and tail in 4 kB', grepAndTail],
  ] as const)
    yield {
      work: `Needed lines kept, against ${name}`,
      unit: '%',
      ours,
      against: await percentKeptBy(shorten),
    }

  for (const [name, lineAt] of LOGS) {
    const [short, long] = [logOf(4 * MIB, lineAt), logOf(32 * MIB, lineAt)]
    const msPerMiB = (log: string) => async () =>
      (await microsEach(log.length / MIB, () => excerptLog(log))) / 1000
    const [ours, against] = await medians(3, msPerMiB(long), msPerMiB(short))
    yield { work: `Time for each MiB of ${name}, in 32 against 4`, target: 1.25, unit: 'ms', ours, against }
    yield {
      work: `32 MiB of ${name}: longest pause against the whole`,
      ...(await longestPauseOf(() => excerptLog(long))),
    }
  }
}
