const token = new URLSearchParams(location.search).get('token') ?? ''

export type Query = Record<string, string | number>

export const urlOf = (path: string, query: Query = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token })}`

/** The server has answered, in these words, so asking again will not help. */
export class Refusal extends Error {}

export async function ask<Answer>(path: string, query: Query, init?: RequestInit): Promise<Answer> {
  const response = await fetch(urlOf(path, query), init)
  if (!response.ok) throw new Refusal((await response.text()).replace(/^Error: /, ''))
  return (await response.json()) as Answer
}

/** A pause this long ends a run of keys. */
export const TYPING_MS = 250

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

export const RETRY_MS = 1000

/**
 * Takes one step after another, so that a slow browser slows nothing but itself. A step gives the rest before
 * the next, or nothing if it is the last. Returns the function that ends it.
 */
export function repeat(step: (signal: AbortSignal) => Promise<number | void>): () => void {
  const controller = new AbortController()
  async function run(): Promise<void> {
    // A tab that nobody sees should cost the host nothing.
    while (document.hidden)
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }))
    const restMs = controller.signal.aborted ? undefined : await step(controller.signal)
    if (restMs !== undefined) setTimeout(() => void run(), restMs)
  }
  void run()
  return () => controller.abort()
}
