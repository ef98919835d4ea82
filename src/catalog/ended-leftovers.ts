// Carries the news that the user has ended what a job left running, from the chat, the page or the command.

export interface EndedLeftovers {
  id: string
  label: string
  owner: string
  /** The processes, in words. */
  list: string
}

type Listener = (news: EndedLeftovers) => unknown

const listeners = new Set<Listener>()

/** Until the returned function is called. */
export function listenToEndedLeftovers(listener: Listener): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export function announceEndedLeftovers(news: EndedLeftovers): void {
  for (const listener of listeners) listener(news)
}
