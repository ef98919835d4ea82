// The line that gives the page's link, as the host writes it and the chat reads it.

export const linkLine = (url: string): string => `job inspector: ${url}`

/** Only of an answer that is this line and nothing else, so that no job's label can pass for it. */
export const linkIn = (answer: string): string | undefined =>
  /^job inspector: (http:\/\/127\.0\.0\.1:\d+\/\?token=\S+)$/.exec(answer)?.[1]
