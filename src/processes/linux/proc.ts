// A process can end between any two reads, and another user's is closed to us. Either gives nothing.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'

export function orNothing<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

export const textAt = (path: string): string | undefined =>
  orNothing(() => readFileSync(`/proc/${path}`, 'utf8'))

export const namesAt = (path: string): string[] | undefined => orNothing(() => readdirSync(`/proc/${path}`))

export const linkAt = (path: string): string | undefined => orNothing(() => readlinkSync(`/proc/${path}`))
