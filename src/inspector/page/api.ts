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
