// How waits are named in answers and notices.
import type { WaitPlan } from '../../wait/wait.ts'
import { clip } from '../../text/terminal.ts'

type Named = Pick<WaitPlan, 'description'> & { found: { record: { id: string } }[] }

export const idsOf = ({ found }: Named): string[] => found.map(({ record }) => record.id)

export const waitName = (plan: Named): string => `${plan.description} (${clip(idsOf(plan).join(', '), 200)})`

export const waitList = (plans: Named[]): string => clip(plans.map(waitName).join('; '), 1200)
