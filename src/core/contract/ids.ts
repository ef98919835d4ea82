import { randomUUID } from 'node:crypto'

export type IssueId = (kind: string, taken: { has(id: string): boolean }) => string

export function countedIds(): IssueId {
  const counts = new Map<string, number>()
  return (kind) => {
    const count = (counts.get(kind) ?? 0) + 1
    counts.set(kind, count)
    return `${kind}-${count}`
  }
}

export const randomId: IssueId = (kind, taken) => {
  let id: string
  do id = `${kind}-${randomUUID().replaceAll('-', '').slice(0, 16)}`
  while (taken.has(id))
  return id
}
