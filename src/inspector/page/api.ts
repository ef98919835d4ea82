const token = new URLSearchParams(location.search).get('token') ?? ''

export const urlOf = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token })}`

/** Rejects with the server's own words. */
export async function ask<Answer>(
  path: string,
  query: Record<string, string>,
  init?: RequestInit,
): Promise<Answer> {
  const response = await fetch(urlOf(path, query), init)
  if (!response.ok) throw new Error((await response.text()).replace(/^Error: /, ''))
  return (await response.json()) as Answer
}
