import { randomUUID } from 'node:crypto'

export type IssueId = (kind: string, taken: { get(id: string): unknown }) => string

/** The latest number of each kind. It may be raised at any time. */
export type Counts = Map<string, number>

export function countedIds(counts: Counts): IssueId {
  return (kind) => {
    const count = (counts.get(kind) ?? 0) + 1
    counts.set(kind, count)
    return `${kind}-${count}`
  }
}

export const randomId: IssueId = (kind, taken) => {
  let id: string
  do id = `${kind}-${randomUUID().replaceAll('-', '').slice(0, 16)}`
  while (taken.get(id))
  return id
}
