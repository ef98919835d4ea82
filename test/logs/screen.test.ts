import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksIn } from '../../src/logs/read/block.ts'
import { draw } from '../../src/logs/read/screen.ts'
import { chunksIn } from '../../src/logs/read/text.ts'
import { check } from '../support/seeded.ts'

const read = async (wanted, writes, streamChanges) =>
  (await Array.fromAsync(blocksIn(chunksIn(writes), { wanted, streamChanges }))).flatMap(({ lines }) => lines)

const numbered = (lines) => lines.map(({ number, text }) => `${number} ${text}`)
const linesOf = async (text) => (await read('lines', [text])).map((line) => line.text)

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
  ['one line redrawn among others', 'a 1\nb 1\n\x1b[2A\x1b[2Ka 2\r\x1b[2Bend', ['b 1', 'a 2 end']],
  ['a cleared screen', 'first\n\x1b[2J\x1b[3J\x1b[H\x1bcsecond\n', ['first', 'second']],
  [
    'one cleared in the middle of a line',
    'building\x1b[2J\x1b[1;1Hready\x1bcagain',
    ['building ready again'],
  ],
  ['a saved cursor', 'at \x1b710%\x1b850%\n\x1b[sa\nb\x1b[uc', ['at 50%', 'c b']],
  ['a cursor sent right, or to a column', 'a\x1b[2Cb\nStatus: wait\x1b[9Gdone', ['a  b', 'Status: done']],
  ['a stray control, and a mark that reorders', 'a\x01b\u202e', ['a\\x01b\\u202e']],
  ['a repeat, and a sequence that never ends', 'a\x1b[999999999b\x1b]0;no end\nb', ['a', 'b']],
  ['UTF-16', Buffer.from('one\r\ntwo\r\n', 'utf16le').toString(), ['one', 'two']],
  ['a clipboard write, and queries', '\x1b]52;c;c2VjcmV0\x07\x1bP+q544e\x1b\\\x1b[?1049h\x1b[6nhi', ['hi']],
])('%s', async (_name, output, lines) => expect(await linesOf(output)).toEqual(lines))

test.each([
  ['\x1b[38:2::1:2:3mred\x1b[m!', ['\x1b[38:2::1:2:3mred\x1b[m!']],
  ['\x1b[31m10%\r\x1b[32mdone\x1b[0m\nplain', ['\x1b[32mdone', undefined]],
  ['a \x1b[1m|\b\x1b[2m/', ['a \x1b[2m/']],
  ['\x1b[1ma\n\x1b[2mb\x1b[A\x1b[Jc\nd', [undefined, undefined]],
])('the colours of %j go with the text that they were for', async (output, lines) =>
  expect((await read('coloured lines', [output])).map(({ coloured }) => coloured)).toEqual(lines),
)

test('no mix of fragments leaves a control but a tab or a colour', () =>
  check(
    2000,
    fc.string({ unit: fc.constantFrom(...'\x1b\x1b[[]]P\\\x07\x9b\x9d\r\t\0;1>?mJcx'), maxLength: 14 }),
    async (output) => {
      for (const { text, coloured = text } of await read('coloured lines', [output]))
        // eslint-disable-next-line no-control-regex
        expect(coloured.replace(/\x1b\[[\d;:]*m|\t/g, '')).not.toMatch(/\p{Cc}/u)
    },
  ))

test('every frame is given once, with the number of its line', async () => {
  expect(numbered(await read('frames', ['a\n10%\r20%\r\x1b[K\nb']))).toEqual(['1 a', '2 10%', '2 20%', '3 b'])
})

test('a frame that is redrawn leaves a hole in the numbers, wherever a block ends', async () => {
  for (let before = 32_700; before < 32_800; before += 7) {
    const frames = `a 1\nb 1\n${'\x1b[2Aa 2\nb 2\n'.repeat(10)}`
    const lines = await read('lines', [`${'y\n'.repeat(before)}${frames}${'y\n'.repeat(20_000)}`])
    expect(numbered(lines.filter(({ text }) => text !== 'y'))).toEqual([
      `${before + 21} a 2`,
      `${before + 22} b 2`,
    ])
  }
})

test('of a line with megabytes of frames the last is left, and a wait has them all', async () => {
  const output = `first${'\r[=====     ] 50%'.repeat(60_000)}\rdone\r\nnext\n`
  expect(numbered(await read('lines', [output]))).toEqual(['1 done', '2 next'])
  const frames = await read('frames', [output])
  expect([frames.length, frames[0].text, frames.at(-2).number]).toEqual([60_003, 'first', 1])
})

test('a redraw does not reach what came before a change of stream', async () => {
  const [before, after] = ['10%\nwarning\nno newline', '\r\x1b[2A\x1b[J20%\n']
  expect(numbered(await read('lines', [before, after], [before.length]))).toEqual([
    '1 10%',
    '2 warning',
    '3 no newline 20%',
  ])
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

test('the quick ways through a block give what a screen does, and no escape', () =>
  check(1000, fc.array(fc.constantFrom(...PARTS), { maxLength: 60 }), async (parts) => {
    const output = parts.join('')
    const drawn = draw([output], 'lines').flatMap((text, index) => (text ? `${index + 1} ${text}` : []))
    const lines = await read('lines', output.split(''))
    expect(numbered(lines.filter(({ text }) => text))).toEqual(drawn)
    expect(JSON.stringify(drawn)).not.toMatch(/u001b|x1b/)
  }))
