// How long a search holds up the event loop, for the worst logs and patterns that we know.
import { createJobRegistry, searchLog } from '../../src/core.ts'
import { longestPauseOf, type Row } from './measure.ts'

const LOG_BYTES = 8 * 1024 * 1024

const filledWith = (text: string, bytes = LOG_BYTES): string => text.repeat(bytes / text.length)

const coinFlips = (count: number): string =>
  Array.from({ length: count }, () => (Math.random() < 0.5 ? 'a' : 'b')).join('')

const CASES: [name: string, log: string, pattern: string][] = [
  [
    "8 MiB of a build's coloured lines",
    filledWith('\x1b[32m✓\x1b[0m compiled src/pages/product.ts in 12 ms\n'),
    'error|fail',
  ],
  ['8 MiB of progress frames', filledWith('\r\x1b[K[=====     ] 50%'), 'error'],
  ['One line of 8 MiB, for (a+)+$', `${filledWith('a')}!`, '(a+)+$'],
  ['One line of 100 kB, for a[ab]{900}[cd]', coinFlips(100_000), 'a[ab]{900}[cd]'],
]

export async function* search(): AsyncGenerator<Row> {
  for (const [name, log, pattern] of CASES) {
    const jobs = createJobRegistry({ retainBytes: 2 * LOG_BYTES })
    const id = jobs.start({
      kind: 'log',
      label: name,
      run: ({ append }) => (append(log), { cancel() {}, done: new Promise(() => {}) }),
    })
    const work = `${name}: longest pause against the search`
    yield { work, ...(await longestPauseOf(() => searchLog(jobs, id, { pattern }))) }
  }
}
