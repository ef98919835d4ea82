import { harnessHome } from '../config/paths.ts'
import { readAddresses, withdraw, type Address } from '../control/address.ts'
import { ask, Gone } from '../control/client.ts'
import type { Answers, Question } from '../control/protocol.ts'
import { tellUser } from '../text/terminal.ts'

export interface Poll<Answer> {
  replies: { address: Address; answer: Answer }[]
  /** They are there, and gave no answer. */
  failures: Address[]
}

export const noHarness = (run: string | undefined): string =>
  run === undefined ? `no harness is running in ${harnessHome()}` : `no running harness has the run ${run}`

function forget(stale: Address[]): void {
  if (stale.length === 0) return
  stale.forEach(withdraw)
  const which = stale.length > 1 ? `${stale.length} harnesses` : `the harness with pid ${stale[0]!.pid}`
  tellUser(`${which} ended without shutting down; history shows what was interrupted or left running`)
}

/** Asks all at once, so that the slowest sets the wait. Tells the user of each that does not answer. */
export async function askEveryHarness<Name extends keyof Answers>(
  name: Name,
  { run = '', ...question }: Question & { run?: string },
): Promise<Poll<Answers[Name]>> {
  const addresses = (await readAddresses()).filter(({ runId }) => runId.startsWith(run))
  const outcomes = await Promise.allSettled(addresses.map((address) => ask(address, name, question)))
  const poll: Poll<Answers[Name]> = { replies: [], failures: [] }
  const stale: Address[] = []
  for (const [index, outcome] of outcomes.entries()) {
    const address = addresses[index]!
    if (outcome.status === 'fulfilled') poll.replies.push({ address, answer: outcome.value })
    else if (outcome.reason instanceof Gone) stale.push(address)
    else {
      poll.failures.push(address)
      tellUser((outcome.reason as Error).message)
    }
  }
  forget(stale)
  return poll
}
