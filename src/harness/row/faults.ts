// What is wrong with the profile now. The Desktop app shows no stderr, so `/jobs`, the strip and the page say it too.
import type { Context } from '@deepseek-ai/cordis'
import { reportTrouble, withdrawTrouble } from '../../text/troubles.ts'

export type Report = (messages: string[]) => void

const standing = new Map<Report, string[]>()

export const configFaults = (): string[] => [...standing.values()].flat()

/** Each report replaces the one before, and prints what is new in it. The last stands until the row unloads. */
export function reporterFor(ctx: Context): Report {
  const report: Report = (messages) => {
    const known = standing.get(report)
    if (known === undefined) return
    for (const message of messages) if (!known.includes(message)) reportTrouble(message)
    for (const message of known) if (!messages.includes(message)) withdrawTrouble(message)
    standing.set(report, messages)
  }
  standing.set(report, [])
  ctx.effect(() => () => void (report([]), standing.delete(report)), 'jobs config faults')
  return report
}
