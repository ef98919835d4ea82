import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { registry } from '../../support/producer.ts'
import { check } from '../../support/seeded.ts'

const size = (text) => Buffer.byteLength(text)

/** The contract's ring, done the slow and obvious way. */
class NaiveRing {
  chunks = []
  total = 0

  append(text, options, cap) {
    if (text === '') return
    this.chunks.push({ at: this.total, text, ...options })
    this.total += size(text)
    this.trim(cap)
  }

  trim(cap) {
    const isOver = () => this.chunks.reduce((sum, { text }) => sum + size(text), 0) > cap
    while (isOver() && this.chunks.length > 1) this.chunks.shift()
    while (isOver()) {
      const [first, ...rest] = this.chunks[0].text
      const at = this.chunks[0].at + size(first)
      this.chunks[0] = { ...this.chunks[0], at, text: rest.join(''), gapBefore: true }
    }
  }

  readFrom(from) {
    const chunks = this.chunks.filter(({ at, text }) => at + size(text) > from)
    return { chunks, next: this.total, lossy: from < (this.chunks[0]?.at ?? this.total) }
  }
}

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string())
const options = fc.record(
  { channel: fc.constantFrom('stdout', 'stderr', 'log'), gapBefore: fc.constant(true) },
  { requiredKeys: [] },
)
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ append: text, options }) },
  { weight: 4, arbitrary: fc.record({ observe: fc.nat(150) }) },
  { weight: 3, arbitrary: fc.constant({ read: true }) },
  { weight: 1, arbitrary: fc.constant({ settle: true }) },
)
const cap = fc.integer({ min: 1, max: 60 })

test('the ring matches a naive one, and the model gets each byte once or is told of its loss', () =>
  check(
    500,
    cap,
    cap,
    fc.array(step, { maxLength: 30, size: 'max' }),
    async (retainBytes, settledRetainBytes, steps) => {
      const { jobs, start } = registry({ retainBytes, settledRetainBytes })
      const job = start()
      const naive = new NaiveRing()
      let [written, cursor, isLive] = ['', 0, true]

      for (const { append, options, observe, read, settle } of [...steps, { read: true }]) {
        if (append !== undefined && isLive) {
          job.append(append, options)
          naive.append(append, options, retainBytes)
          written += append
        }
        if (observe !== undefined) expect(jobs.readAt(job.id, observe)).toEqual(naive.readFrom(observe))
        if (settle && isLive) {
          await job.end()
          isLive = false
          naive.trim(Math.max(settledRetainBytes, naive.total - cursor))
        }
        if (read) {
          const { chunks, lossy } = jobs.read(job.id)
          expect({ chunks, lossy, next: naive.total }).toEqual(naive.readFrom(cursor))
          const got = chunks.map((chunk) => chunk.text).join('')
          const unread = Buffer.from(written).subarray(cursor).toString()
          expect([unread.endsWith(got), got.isWellFormed(), lossy]).toEqual([true, true, got !== unread])
          cursor = naive.total
          if (!isLive) naive.trim(settledRetainBytes)
        }
      }
    },
  ))

test('chunks of any size and channel, and halves of characters, come back as they were written', () =>
  check(
    100,
    // Above the largest chunk: one that is cut is the other test's subject.
    fc.integer({ min: 60_000, max: 200_000 }),
    fc.array(
      fc.record({
        unit: fc.constantFrom(
          'x',
          '\n',
          'é',
          '界',
          '😀',
          '\ud83d',
          '\ude00',
          '\ufeff',
          '\ufffd',
          '한\udfff',
          '\0',
        ),
        count: fc.constantFrom(1, 2, 7, 8, 1023, 1024, 9000),
        options: fc.oneof(options, fc.constantFrom({ channel: 'trace' }, { channel: null })),
      }),
      { maxLength: 60, size: 'max' },
    ),
    async (retainBytes, writes) => {
      const { jobs, start } = registry({ retainBytes })
      const [job, naive] = [start(), new NaiveRing()]
      for (const { unit, count, options } of writes) {
        job.append(unit.repeat(count), options)
        naive.append(unit.repeat(count), options, retainBytes)
      }
      expect(jobs.readAt(job.id, 0)).toEqual(naive.readFrom(0))
    },
  ))
