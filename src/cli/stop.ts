import { setTimeout as sleep } from 'node:timers/promises'
import type { Address } from '../control/address.ts'
import { ask, recordIn } from '../control/client.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { endingOf, shortRun } from '../journal/describe.ts'
import { NOTHING_LEFT, stopLeftoversOf } from '../journal/leftovers.ts'
import { clip, printable } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { findJobs, isLive, type Found } from './find.ts'

const [POLL_MS, LONGEST_WAIT_MS] = [100, 10_000]

const say = (text: string): void => console.log(printable(text))
const nameOf = (record: HistoryRecord): string => `${record.id} (${clip(record.label, 40)})`

/** The job as last seen. Nothing if its harness has let it go, or has itself ended. */
async function awaitEnd(holder: Address, id: string): Promise<HistoryRecord | undefined> {
  const deadline = performance.now() + LONGEST_WAIT_MS
  for (;;) {
    const record = await recordIn(holder, id)
    if (record?.status !== 'running' || performance.now() >= deadline) return record
    await sleep(POLL_MS)
  }
}

async function stopLive({ record, holder }: Found): Promise<void> {
  const { id } = record
  if (holder === undefined)
    throw new Error(
      `${id} was not stopped, since its harness (run ${shortRun(record)}) cannot be reached; it may be frozen, have an older release, or have the row jobs-xstate-control disabled`,
    )
  const answer = await ask(holder, 'stop', { id })
  const last = await awaitEnd(holder, id)
  if (last === undefined) say(`Asked ${nameOf(record)} to stop.`)
  else if (last.status === 'running')
    throw new Error(
      `${nameOf(record)} was asked to stop, and is still stopping after ${LONGEST_WAIT_MS / 1000}s`,
    )
  else if (answer === 'requested') say(`Stopped ${nameOf(record)}.`)
  else say(`${nameOf(record)} had already ended: ${endingOf(last)}.`)
}

async function stopEnded({ record, births }: Found): Promise<void> {
  const done = await stopLeftoversOf(record.id, births)
  say(done ?? `${nameOf(record)} had already ended: ${endingOf(record)}. ${NOTHING_LEFT}`)
}

function choiceOf({ record }: Found): string {
  return `--run ${shortRun(record)} (${record.status}: ${clip(record.label, 40)})`
}

export async function stop(request: Request): Promise<void> {
  const [newest, ...older] = await findJobs(request)
  const rivals = older.filter(isLive)
  if (rivals.length > 0) {
    const choices = [newest, ...rivals].map(choiceOf).join(' or ')
    throw new Error(`nothing was stopped, since ${request.id} could mean more than one job; add ${choices}`)
  }
  return isLive(newest) ? stopLive(newest) : stopEnded(newest)
}
