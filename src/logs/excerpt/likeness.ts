// What lines have in common when they say the same.
import type { Marker } from './kinds.ts'

const COMPARED_LENGTH = 200

const withoutNumbers = (text: string): string => text.replace(/\b[\da-f-]{7,}\b|\d[\d.]*/g, '0')

/** A line without its numbers and paths, as a program prints it again and again. */
export const templateOf = (text: string): string =>
  withoutNumbers(text.trim().slice(0, COMPARED_LENGTH))
    .split(/\s+/)
    .map((word) => (/[/\\]|\w[._]\w/.test(word) ? '/' : word))
    .join(' ')

/** What an error says, wherever it is. A failure is told by its whole line, which has the test's name. */
export function messageOf(text: string, { kind, at }: Marker): string {
  const from = kind === 'failure' || kind === 'summary' ? 0 : text.lastIndexOf(' ', at) + 1
  return withoutNumbers(text.slice(from, from + COMPARED_LENGTH).trim())
}

/** How an error's line begins, which is the same for those of one tool, or of one part of its report. */
export const formOf = (text: string, { kind, at, words }: Marker): string =>
  `${kind} ${text
    .slice(0, at)
    .replace(/[^:()[\]]+/g, '')
    .slice(0, 4)}${withoutNumbers(words.replace(/(.)\1+/g, '$1').trim())}`
