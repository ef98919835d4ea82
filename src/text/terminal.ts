const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Control characters, and those that reorder or break a line, written out so that they stay text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16)
    return (
      ESCAPES[character] ?? (code.length > 2 ? `\\u${code.padStart(4, '0')}` : `\\x${code.padStart(2, '0')}`)
    )
  })
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

/** Makes any text safe to show on one line. */
export const oneLine = (text: string, length: number): string => printable(clip(text, length)).toWellFormed()

/** For what a person must see: the harness's own logger prints nothing. */
export function tellUser(message: string): void {
  console.error(`dsh-jobs-xstate: ${printable(message)}`)
}
