import { expect, test } from 'vitest'
import { endOfWholeCharacters } from '../../src/text/utf8.ts'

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
