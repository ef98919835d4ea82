// Waits in words.
import type { Wait, WaitPlan } from '../../catalog/wait/wait.ts'
import { clip } from '../../text/terminal.ts'

export const idsOf = ({ found }: WaitPlan): string[] => found.map(({ record }) => record.id)

export const waitName = (plan: WaitPlan): string =>
  `${plan.description} (${clip(idsOf(plan).join(', '), 200)})`

export const waitList = (waits: Wait[]): string =>
  clip(waits.map(({ plan }) => waitName(plan)).join('; '), 1200)
