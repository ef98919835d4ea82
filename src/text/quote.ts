// Putting a value in a message, when the value may throw at being looked at.

const UNPRINTABLE = '[unprintable value]'

export function describe(error: unknown): string {
  try {
    return String(error)
  } catch {
    return UNPRINTABLE
  }
}

export function json(value: unknown): string {
  try {
    return String(JSON.stringify(value))
  } catch {
    return UNPRINTABLE
  }
}
