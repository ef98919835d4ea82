// What a program says when the port that it wants is taken, and which port is no program's own.

export const NODE_DEBUGGER = 9229

/** Windows words its errors in the user's language, so their numbers count too. */
const TAKEN =
  /EADDRINUSE|WinError 100(?:13|48)|AddrInUse|address (?:is )?(?:already )?in use|only one usage of each socket|\bport\b.{0,80}\b(?:in use|already|busy|taken|occupied|unavailable|not available)|already.{0,40}\bport\b/i

export const saysPortIsTaken = (text: string): boolean => TAKEN.test(text)

/** Not those of an address, a version, a time, an `errno` or a place in a file. */
const NUMBER =
  /(?<![\w./-]|errno:? -?|error |code: |line |\.[a-z]{1,5}:|\b\d\d:(?<![.\d]\d\d:|\.\d\d:))\d{2,5}(?![\w/-]|[.:]\d)/gi
const NAMED_PORT = /(?<=port\W{1,3}|(?:localhost|\d\.\d{1,3}|\]):)\d{2,5}\b/gi

const numbersIn = (texts: string[], pattern: RegExp): number[] => [
  ...new Set(texts.flatMap((text) => text.match(pattern) ?? []).map(Number)),
]

/** Some programs name no port in their error. The ports are then a guess, from their other lines and `command`. */
export function takenPortsIn(lines: string[], command: string): { ports: number[]; isGuess: boolean } {
  const errors = lines.filter(saysPortIsTaken)
  const named = numbersIn(errors, NUMBER)
  if (errors.length === 0 || named.length > 0) return { ports: named, isGuess: false }
  return {
    ports: [...new Set([...numbersIn([command], NUMBER), ...numbersIn(lines, NAMED_PORT)])],
    isGuess: true,
  }
}
