import * as fc from 'fast-check'
import stringWidth from 'string-width'
import { expect, test } from 'vitest'
import { tableOf } from '../../src/cli/table.ts'
import { check } from '../support/seeded.ts'

const COLUMNS = [
  { head: 'TIME', cell: () => '2026-01-31 09:05', brief: () => '09:05', rank: 1 },
  { head: 'LABEL', cell: (label) => label, range: [8, 20] },
  { head: 'ID', cell: () => 'bash-1' },
]

test('a table gives up detail, then width, then columns', () => {
  const rowAt = (room) => tableOf(COLUMNS, ['构建整个项目 and then test it'], room)[1]
  expect([Infinity, 60, 35, 23, 22].map(rowAt)).toEqual([
    '2026-01-31 09:05  构建整个项目 and th…  bash-1',
    '2026-01-31 09:05  构建整个项目 and then test it  bash-1',
    '09:05  构建整个项目 and th…  bash-1',
    '09:05  构建整…   bash-1',
    '构建整个项目 …  bash-1',
  ])
})

test('whatever the labels, every line fits, stays text, and keeps its columns', () =>
  check(
    200,
    fc.array(
      fc.string({ unit: fc.constantFrom(...'a 漢😀é\u0301\t\n\x1b\u202e', '👩‍💻', '\ud83d'), size: 'medium' }),
    ),
    fc.integer({ min: 1, max: 80 }),
    async (labels, room) => {
      const lines = tableOf(COLUMNS, labels, room)
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(room)
      expect(lines.join('')).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u)
      if (room >= 16) expect(new Set(lines.slice(1).map((line) => stringWidth(line))).size).toBeLessThan(2)
    },
  ))
