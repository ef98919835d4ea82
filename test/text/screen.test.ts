import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Screen } from '../../src/text/screen.ts'
import { check } from '../support/seeded.ts'

function read(wanted, writes) {
  const screen = new Screen(wanted)
  return [...writes.flatMap((text) => screen.write(text)), ...screen.finish()]
}

const linesOf = (text) => read('lines', [text]).map((line) => line.text)

test.each([
  ['nothing', '', []],
  ['blank lines', 'a\n\n\nb\n\n', ['a', '', '', 'b', '']],
  ["Windows's line ends", 'a\r\nb\r\n', ['a', 'b']],
  [
    'colours, a title and a link',
    '\x1b[1;31ma\x1b[0m\x1b]0;title\x07 \x1b]8;;http://x\x1b\\b\x1b]8;;\x1b\\',
    ['a b'],
  ],
  ['a progress bar', '10%\r50%\r100%\r\n', ['100%']],
  ['one that erases its line', '10%\x1b[2K\x1b[1G50%\r\x1b[Kdone\n', ['done']],
  ['one that is cleared away', 'a\n50%\r\x1b[K', ['a']],
  ['a spinner of backspaces', 'wait |\b/\b-\b\\\bok\n', ['wait ok']],
  ['a cursor sent far left', '10%\x1b[1000D20%', ['20%']],
  ['lines redrawn from above', 'top\na 1\nb 1\n\x1b[2Aa 2\nb 2\nend\n', ['top', 'a 2', 'b 2', 'end']],
  ['lines erased one by one', 'top\na\nb\n\x1b[2K\x1b[1A\x1b[2K\x1b[1A\x1b[2K\x1b[Gdone\n', ['top', 'done']],
  ['all erased below', 'top\na\nb\n\x1b[2F\x1b[Jdone', ['top', 'done']],
  ['one line redrawn among others', 'a 1\nb 1\n\x1b[2A\x1b[2Ka 2\r\x1b[2Bend', ['a 2', 'b 1', 'end']],
  ['a cleared screen', 'first\n\x1b[2J\x1b[3J\x1b[H\x1bcsecond\n', ['first', 'second']],
  [
    'one cleared in the middle of a line',
    'building\x1b[2J\x1b[1;1Hready\x1bcagain',
    ['building', 'ready', 'again'],
  ],
  ['a saved cursor', 'at \x1b710%\x1b850%\n\x1b[sa\nb\x1b[uc', ['at 50%', 'c', 'b']],
  ['a cursor sent right, or to a column', 'a\x1b[2Cb\nStatus: wait\x1b[9Gdone', ['a  b', 'Status: done']],
  ['a stray control, and a mark that reorders', 'a\x01b\u202e', ['a\\x01b\\u202e']],
  ['UTF-16', Buffer.from('one\r\ntwo\r\n', 'utf16le').toString(), ['one', 'two']],
  ['a clipboard write, and queries', '\x1b]52;c;c2VjcmV0\x07\x1bP+q544e\x1b\\\x1b[?1049h\x1b[6nhi', ['hi']],
])('%s', (_name, output, lines) => expect(linesOf(output)).toEqual(lines))

test.each([
  ['\x1b[38:2::1:2:3mred\x1b[m!', ['\x1b[38:2::1:2:3mred\x1b[m!']],
  ['\x1b[31m10%\r\x1b[32mdone\x1b[0m\nplain', ['\x1b[32mdone', undefined]],
  ['a \x1b[1m|\b\x1b[2m/', ['a \x1b[2m/']],
  ['\x1b[1ma\n\x1b[2mb\x1b[A\x1b[Jc\nd', [undefined, undefined]],
])('the colours of %j go with the text that they were for', (output, lines) =>
  expect(read('coloured lines', [output]).map(({ coloured }) => coloured)).toEqual(lines),
)

test('no mix of fragments leaves a control but a tab or a colour', () =>
  check(
    2000,
    fc.string({ unit: fc.constantFrom(...'\x1b\x1b[[]]P\\\x07\x9b\x9d\r\t\0;1>?mJcx'), maxLength: 14 }),
    async (output) => {
      for (const { text, coloured = text } of read('coloured lines', [output]))
        // eslint-disable-next-line no-control-regex
        expect(coloured.replace(/\x1b\[[\d;:]*m|\t/g, '')).not.toMatch(/\p{Cc}/u)
    },
  ))

test('every frame is given once, with the number of its line', () => {
  expect(read('frames', ['a\n1', '0%\r20%\r\x1b[K\nb'])).toEqual([
    { number: 1, text: 'a' },
    { number: 2, text: '10%' },
    { number: 2, text: '20%' },
    { number: 3, text: 'b' },
  ])
})

test('lines that are out of the reach of the cursor are given before the end', () => {
  const screen = new Screen('lines')
  expect(screen.write('line\n'.repeat(1000)).length).toBeGreaterThanOrEqual(800)
  expect(screen.write(`${'x'.repeat(3000)}\n`).at(-1).number).toBe(1001)
})

const PARTS = [
  'a',
  'bc ',
  '字',
  '😀',
  '\n',
  '\r',
  '\b',
  '\x1b[31m',
  '\x1b[A',
  '\x1b[2B',
  '\x1b[K',
  '\x1b7',
  '\x1b[u',
  '\x1b[3C',
  '\x1b[1;1H',
  '\x1b[2K',
  '\x1b[J',
  '\x1b[?25l',
  '\x1b]0;t\x07',
  '\x1b]8;;u\x1b\\',
  '\x1b(B',
]

test('lines do not depend on how the output was split, and have no escape in them', () =>
  check(
    500,
    fc.array(fc.constantFrom(...PARTS), { maxLength: 60 }),
    fc.constantFrom('lines', 'coloured lines', 'frames'),
    async (parts, wanted) => {
      const whole = read(wanted, [parts.join('')])
      expect(read(wanted, parts.join('').split(''))).toEqual(whole)
      expect(JSON.stringify(whole.map(({ text }) => text))).not.toMatch(/u001b|x1b/)
    },
  ))
