// What the heap really holds under the memory limits, against the limit.
import {
  createJobRegistry,
  type JobHandle,
  type JobHooks,
  type JobOutcome,
  type JobRegistry,
} from '../../src/core.ts'
import { heapBytes, medians, type Row } from './measure.ts'

const MIB = 2 ** 20
const LIMITS = { retainBytes: MIB, maxRetainedBytes: MIB }

type Write = (append: JobHandle['append']) => Omit<JobOutcome, 'status'> | void

/** The end of a string of its own, of 1 MiB. */
const sliceOfLarge = (bytes: number): string => Buffer.alloc(MIB, 'line ').toString().slice(-bytes)

const repeat =
  (count: number, chunk: (index: number) => string): Write =>
  (append) => {
    for (let index = 0; index < count; index++)
      append(chunk(index), { channel: index % 3 ? 'stdout' : 'stderr' })
  }

function live(write: Write) {
  return (jobs: JobRegistry): void => {
    const run = ({ append }: JobHandle): JobHooks => {
      write(append)
      return { cancel() {}, done: new Promise(() => {}) }
    }
    jobs.start({ kind: 'bash', label: 'make', run })
  }
}

function finished(count: number, write: Write) {
  return async (jobs: JobRegistry): Promise<void> => {
    for (let index = 0; index < count; index++) {
      const id = jobs.start({
        kind: 'bash',
        label: sliceOfLarge(40),
        run: ({ append }) => ({
          cancel() {},
          done: Promise.resolve({ status: 'completed', ...write(append) }),
        }),
      })
      await jobs.wait(id, 1000)
    }
  }
}

const oneByte = (index: number): string => String(index % 10)

const LOADS: [work: string, target: number, fill: (jobs: JobRegistry) => unknown][] = [
  ['a live job with 80-byte lines', 1.5, live(repeat(30_000, (index) => String(index).padEnd(80)))],
  ['a live job with one-byte chunks', 2.5, live(repeat(2 * MIB, oneByte))],
  ['a live job with halves of characters', 2.5, live(repeat(MIB, (index) => '😀'[index % 2]!))],
  ['a live job with slices of large strings', 1.5, live(repeat(300, () => sliceOfLarge(4000)))],
  ['finished jobs with one-byte chunks', 2.5, finished(100, repeat(20_000, oneByte))],
  [
    'finished jobs with slices of large strings',
    2,
    finished(250, (append) => {
      append(sliceOfLarge(4000))
      return { result: sliceOfLarge(1000), detail: sliceOfLarge(40) }
    }),
  ],
]

export async function* memory(): AsyncGenerator<Row> {
  for (const [work, target, fill] of LOADS) {
    const [bytes] = await medians(3, async () => {
      const jobs = createJobRegistry({ ...LIMITS, quietAfterMs: false })
      const before = await heapBytes()
      await fill(jobs)
      const held = (await heapBytes()) - before
      jobs.list()
      return held
    })
    yield {
      work: `Heap of ${work}, against its limit`,
      target,
      unit: 'KiB',
      ours: bytes / 1024,
      against: MIB / 1024,
    }
  }
}
