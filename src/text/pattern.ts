// How a pattern is written, for the tools, the command and the page alike.

/** Text with no capital in it matches either case. It may be written as a literal, between slashes. */
export function parsePattern(pattern: string | RegExp): { source: string; ignoresCase: boolean } {
  if (pattern instanceof RegExp) return { source: pattern.source, ignoresCase: pattern.ignoreCase }
  const [, written = pattern, flags = ''] = /^\/((?:[^\\/]|\\.)+)\/(g?i?m?u?)$/.exec(pattern) ?? []
  const source = written.replace(/^\(\?i\)/, '')
  const isAsked = flags.includes('i') || source !== written
  return { source, ignoresCase: isAsked || !/\p{Lu}/u.test(source.replace(/\\./g, '')) }
}

export const asPlainText = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

export const anyOf = (flags: string, ...parts: RegExp[]): RegExp =>
  new RegExp(parts.map(({ source }) => source).join('|'), flags)

/** For JavaScript's own engine, which can take exponential time. It may throw. */
export function nativePattern(pattern: string | RegExp): RegExp {
  const { source, ignoresCase } = parsePattern(pattern)
  return new RegExp(source, ignoresCase ? 'im' : 'm')
}
