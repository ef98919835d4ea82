/** JSON itself leaves DEL, the C1 controls and the direction marks raw. */
export function jsonOf(records: object[]): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(records, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape)
}
