export const NEWLINE = 0x0a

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

/** Gives a function that turns text into bytes. A character whose halves come in two calls is given whole. */
export function textEncoder(): (text: string) => Buffer {
  let half = ''
  return (fresh) => {
    const text = half + fresh
    half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : ''
    return Buffer.from(half ? text.slice(0, -1) : text)
  }
}

/** Four bytes at a time, at any length of line. A loop over bytes, or `indexOf`, is ten times slower. */
export function countNewlines(bytes: Uint8Array): number {
  const start = Math.min(-bytes.byteOffset & 3, bytes.length)
  const length = (bytes.length - start) >> 2
  const words = length > 0 ? new Int32Array(bytes.buffer, bytes.byteOffset + start, length) : new Int32Array()
  let count = 0
  for (let at = 0; at < start; at++) count += Number(bytes[at] === NEWLINE)
  for (let at = start + 4 * length; at < bytes.length; at++) count += Number(bytes[at] === NEWLINE)
  for (let index = 0; index < length;) {
    // Four counters, one in each byte, which are added up before one can overflow.
    let sums = 0
    for (const to = Math.min(length, index + 127); index < to; index++) {
      const zeroed = words[index]! ^ 0x0a0a0a0a
      sums = (sums + ((~(((zeroed & 0x7f7f7f7f) + 0x7f7f7f7f) | zeroed) >>> 7) & 0x01010101)) | 0
    }
    count += (sums & 0xff) + ((sums >> 8) & 0xff) + ((sums >> 16) & 0xff) + (sums >>> 24)
  }
  return count
}

/** With a newline after each. */
export const byteLengthOf = (lines: string[]): number =>
  lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0)
