export const isContinuation = (byte = 0): boolean => (byte & 0xc0) === 0x80

/** The end of `text`: at most `maxBytes` of UTF-8, starting on a whole character. */
export function utf8Tail(text: string, maxBytes: number): string {
  // No code unit is under one byte, so a huge text need not be encoded whole.
  const bytes = Buffer.from(text.slice(Math.max(0, text.length - maxBytes)))
  let start = Math.max(0, bytes.length - maxBytes)
  while (isContinuation(bytes[start])) start++
  return bytes.toString('utf8', start)
}

/** Where a character begins that `bytes` ends in the middle of, or else their length. */
export function endOfWholeCharacters(bytes: Uint8Array): number {
  const { length } = bytes
  let last = length - 1
  while (last > length - 3 && isContinuation(bytes[last])) last--
  const leadingOnes = Math.clz32(~((bytes[last] ?? 0) << 24))
  return leadingOnes > length - last && leadingOnes <= 4 ? last : length
}

/** Of the text that begins at the byte `start`, the length of the part before the byte `position`. */
export const lengthUpTo = (position: number, text: string, start: number): number =>
  Buffer.from(text).toString('utf8', 0, position - start).length

/** With a newline after each. */
export const byteLengthOf = (lines: string[]): number =>
  lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0)
