// Putting a value in a message, when the value may throw at being looked at.

export function describe(value: unknown, write: (value: unknown) => unknown = String): string {
  try {
    return String(write(value))
  } catch {
    return '[unprintable value]'
  }
}

export const json = (value: unknown): string => describe(value, JSON.stringify)
