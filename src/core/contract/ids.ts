import { randomUUID } from 'node:crypto'

export type IssueId = (kind: string) => string

export function countedIds(): IssueId {
  const counts = new Map<string, number>()
  return (kind) => {
    const count = (counts.get(kind) ?? 0) + 1
    counts.set(kind, count)
    return `${kind}-${count}`
  }
}

export function randomIds(isTaken: (id: string) => boolean): IssueId {
  return (kind) => {
    let id: string
    do id = `${kind}-${randomUUID().replaceAll('-', '').slice(0, 16)}`
    while (isTaken(id))
    return id
  }
}
