/** YAML 1.2 gives all of these but true and false as text. */
const [ON, OFF] = [/^(true|on|yes)$/i, /^(false|off|no)$/i]

/** Nothing for a value that is no switch. */
export function switchIn(value: unknown): boolean | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? value : undefined
  return ON.test(value.trim()) ? true : OFF.test(value.trim()) ? false : undefined
}
