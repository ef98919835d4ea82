// README.zh.md says what README.md does.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const [english, chinese] = ['README.md', 'README.zh.md'].map((name) =>
  readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'),
)

const BLOCK = /^```[^]*?^```$/gm

/** Line by line, so that a figure cannot stand in for another row's. */
const inEachLine = (pattern) => (page) =>
  page
    .replace(BLOCK, '')
    .split('\n')
    .filter((line) => line !== '' && !line.includes('](README'))
    .map((line) => line.match(pattern) ?? [])

test('each links to the other under its title, as the harness does', () => {
  expect([english, chinese].map((page) => page.split('\n')[2])).toEqual([
    'English | [中文](README.zh.md)',
    '[English](README.md) | 中文',
  ])
})

test.each([
  ['commands', (page) => page.match(BLOCK).map((block) => block.replace(/ +# .*/g, ''))],
  ['figures', inEachLine(/\d+(?:\.\d+)*(?: [kM]B|×)?/g)],
  ['names in code', inEachLine(/`[^`]+`/g)],
  ['links', inEachLine(/(?<=\]\()[^)]+/g)],
  ['headings, lists and tables', inEachLine(/^(?:#+|-) |\|/g)],
])('both have the same %s', (_what, partsOf) => {
  expect(partsOf(chinese)).toEqual(partsOf(english))
})
