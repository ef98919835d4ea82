// The failed runs of real tools in `test/logs/failures`, and how much of what they need a shortened log keeps.
import { readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import { gunzipSync } from 'node:zlib'

export interface Failure {
  name: string
  log: string
  /** Each is something that a diagnosis needs, in any of its wordings. */
  needs: string[][]
}

const read = (name: string): Buffer => readFileSync(new URL(`../test/logs/failures/${name}`, import.meta.url))

export const FAILURES: Failure[] = Object.entries(
  JSON.parse(read('cases.json').toString()) as Record<string, Pick<Failure, 'needs'>>,
).map(([name, { needs }]) => ({ name, needs, log: gunzipSync(read(`${name}.log.gz`)).toString() }))

export function missedIn(told: string, { needs }: Failure): string[][] {
  const text = stripVTControlCharacters(told).replace(/\s+/g, ' ')
  return needs.filter((wordings) => !wordings.some((one) => text.includes(one)))
}
