import { expect, test, vi } from 'vitest'
import { clip, printable, tellUser } from '../../src/text/terminal.ts'

test('text for people holds no control character and no half of a character', () => {
  expect(printable('é\n\r\t\0\x1b[2J\x9b\u061c\u202e\u2028')).toBe(
    String.raw`é\n\r\t\x00\x1b[2J\x9b\u061c\u202e\u2028`,
  )
  expect(['abc', 'abcd', 'a😀b', '😀ab'].map((text) => clip(text, 3))).toEqual(['abc', 'ab…', 'a…', '😀…'])
})

test('what the user is told is one line on stderr', () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  tellUser('a\nb')
  expect(printed.mock.calls).toEqual([['dsh-jobs-xstate: a\\nb']])
  printed.mockRestore()
})
