// A producer that cuts its strings anywhere can end a chunk in half a character, which its reader joins
// again. UTF-8 would replace each half, so they are written as WTF-8: three bytes, as the replacement is.

export const HALF_CHARACTER = /(\p{Cs})/u

const ENCODED_HALF = /(\xed[\xa0-\xbf][\x80-\xbf])/

export function bytesOfHalf(half: string): number[] {
  const unit = half.charCodeAt(0)
  return [0xed, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)]
}

const halfIn = (bytes: Buffer): string =>
  String.fromCharCode(0xd000 | ((bytes[1]! & 0x3f) << 6) | (bytes[2]! & 0x3f))

export function decodeWithHalves(bytes: Buffer): string {
  const parts = bytes
    .toString('latin1')
    .split(ENCODED_HALF)
    .map((part) => Buffer.from(part, 'latin1'))
  return parts.map((part, index) => (index % 2 ? halfIn(part) : part.toString())).join('')
}
