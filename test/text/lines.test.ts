import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LineSplitter, shown } from '../../src/text/lines.ts'
import { endOfWholeCharacters } from '../../src/text/utf8.ts'
import { check } from '../support/seeded.ts'

test.each([
  ['a\tb ✓\r', 'a\tb ✓'],
  ['10%\r\x1b[2K50%\x1b[1G\x1b[0K100%\r\x1b[K', '100%'],
  ['\x1b]8;;https://example.com/é x\x1b\\link\x1b]8;;\x07', 'link'],
  ['\x1b]52;c;c2VjcmV0\x07\x1bP+q544e\x1b\\\x1b[?1049h\x1b[6nhi', 'hi'],
  ['\x1b[38:2::1:2:3mred\x1b[m', 'red'],
  ['a\bb\u202e', String.raw`a\x08b\u202e`],
])('%j reads as %j', (line, plain) => expect(shown(line).plain).toBe(plain))

test('no mix of fragments leaves a control but a tab or a colour', () =>
  check(
    2000,
    fc.string({ unit: fc.constantFrom(...'\x1b\x1b[[]]P\\\x07\x9b\x9d\r\t;1>?mJcx'), maxLength: 14 }),
    async (line) => {
      // eslint-disable-next-line no-control-regex
      expect(shown(line).coloured.replace(/\x1b\[[\d;:]*m|\t/g, '')).not.toMatch(/\p{Cc}/u)
    },
  ))

test('a search finds a frame that was drawn over', () =>
  expect(shown('FATAL: disk full\rretrying', /FATAL/).plain).toBe('FATAL: disk full'))

test('a huge progress bar is cut between frames', () => {
  const splitter = new LineSplitter()
  const lines = [`${'\r1%'.repeat(400_000)}\r2`, '0%\n'].flatMap((text) => splitter.add(text))
  expect(lines.map(({ text, isEnded }) => isEnded && shown(text).plain)).toEqual(['1%', '20%'])
})

test('a line with no end comes in pieces', () => {
  const splitter = new LineSplitter()
  const lines = ['a\nb', 'x'.repeat(1024 * 1024), 'c\n'].flatMap((text) => splitter.add(text))
  expect(lines.map(({ text, isEnded }) => [text.length, isEnded])).toEqual([
    [1, true],
    [1024 * 1024 + 1, false],
    [1, true],
  ])
})

test('bytes are cut only before a character that has not ended', () => {
  const bytes = Buffer.from('aé✓😀')
  const ends = Array.from({ length: bytes.length + 1 }, (_, length) =>
    endOfWholeCharacters(bytes.subarray(0, length)),
  )
  expect(ends).toEqual([0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10])
  expect(
    [[0x80], [0xff], [0x80, 0x80, 0x80, 0x80]].map((odd) => endOfWholeCharacters(Buffer.from(odd))),
  ).toEqual([1, 1, 4])
})
