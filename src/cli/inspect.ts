import { shortRun } from '../journal/describe.ts'
import { printable } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { askEveryHarness, noHarness } from './harnesses.ts'

export async function inspect({ run }: Request): Promise<void> {
  const { replies, failures } = await askEveryHarness('inspect', { run })
  if (replies.length === 0) throw new Error(failures.length > 0 ? 'there is no page to open' : noHarness(run))
  for (const { address, answer } of replies) {
    const whose = replies.length > 1 ? `  (run ${shortRun(address)}, pid ${address.pid})` : ''
    console.log(printable(answer + whose))
  }
}
