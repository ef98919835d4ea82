// Numbers, durations and sizes as people type them. Each reader gives NaN for a text that is no such
// thing, and throws `Ambiguous` for one that could be read in two ways.
import ms, { type StringValue } from 'ms'

export class Ambiguous extends Error {}

const NUMBER = String.raw`(?:\d[\d_,]*(?:\.\d+)?|\.\d+)`
const BARE = new RegExp(String.raw`^\+?${NUMBER}(?:e\+?\d+)?$`, 'i')
const TERM = new RegExp(String.raw`(${NUMBER})\s*([a-z]+)\s*`, 'giy')
const LONGEST_TEXT = 100

/** Only full-width characters are folded: NFKC would also make 106 of 10⁶. */
const plain = (text: string): string =>
  text.length > LONGEST_TEXT ? '' : text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim()

function valueOf(digits: string): number {
  if (digits.includes(',') || /^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    throw new Ambiguous(`${digits} reads differently from country to country; write it as in 1500 or 1.5`)
  }
  return Number(digits.replaceAll('_', ''))
}

/** Each number with its unit, or none unless they make up the whole text. */
function termsIn(text: string): { amount: number; unit: string }[] {
  const matches = [...plain(text).matchAll(TERM)]
  if (matches.map(([term]) => term).join('') !== plain(text)) return []
  return matches.map(([, digits, unit]) => ({ amount: valueOf(digits!), unit: unit! }))
}

export const readNumber = (text: string): number => (BARE.test(plain(text)) ? valueOf(plain(text)) : NaN)

function millisecondsIn(unit: string, mayBeMonths: string[]): number {
  // The library would take it for minutes.
  if (mayBeMonths.includes(unit))
    throw new Ambiguous(`${unit} could be minutes or months; write min for minutes, or d for days`)
  return ms(`1${unit}` as StringValue) ?? NaN
}

/** In milliseconds. Every number needs its unit: 90s, 2 hours, 1h30m. */
export function readDuration(text: string, mayBeMonths = ['M']): number {
  const parts = termsIn(text).map(({ amount, unit }) => amount * millisecondsIn(unit, mayBeMonths))
  return parts.length > 0 ? Math.round(parts.reduce((sum, part) => sum + part)) : NaN
}

// Not by a library: the usual ones read MB as MiB, or drop a unit that they do not know.
function bytesIn(unit: string): number {
  if (/^b(ytes?)?$/i.test(unit)) return 1
  const [, prefix, binary, bytes] = /^([kmgt])(i?)(b?)$/i.exec(unit) ?? []
  if (prefix === undefined) return NaN
  const upper = prefix.toUpperCase()
  if (!binary && !bytes) throw new Ambiguous(`${unit} could be ${upper}B or ${upper}iB; write one of those`)
  if (prefix === upper && bytes === 'b')
    throw new Ambiguous(`${unit} could be bits; write ${unit.slice(0, -1)}B for bytes`)
  return (binary ? 1024 : 1000) ** ('KMGT'.indexOf(upper) + 1)
}

/** In bytes. 1 MB is 1000², and 1 MiB is 1024². */
export function readSize(text: string): number {
  const [term, ...others] = termsIn(text)
  return term && others.length === 0 ? Math.round(term.amount * bytesIn(term.unit)) : NaN
}
