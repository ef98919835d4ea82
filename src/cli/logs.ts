import { ask } from '../control/client.ts'
import { endingOf } from '../journal/describe.ts'
import { readStored } from '../journal/read.ts'
import type { HistoryRecord } from '../journal/types.ts'
import { tellUser } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { findJobs, type Found } from './find.ts'
import { outputOf, PAUSE } from './output.ts'
import { Printer } from './printer.ts'

const MOST_PAUSES = 5

async function latest({ record: { id, runId }, stored, holder }: Found): Promise<HistoryRecord | undefined> {
  if (stored) return readStored({ file: stored.file, id, run: runId })[0]?.record
  return (await ask(holder!, 'job', { id }).catch(() => undefined))?.job?.record
}

export async function logs(request: Request): Promise<void> {
  const { id, follow, grep } = request
  const [job] = await findJobs(request)
  let pauses = 0
  const printer = new Printer(request)
  for await (const piece of outputOf(job)) {
    if (typeof piece === 'string') await printer.add(piece)
    else if (piece !== PAUSE) printer.markGap(piece.bytes)
    else if (follow) await printer.catchUp()
    // The last of a job's output reaches the disk a moment after its end.
    else if (job.record.finishedAt === undefined || ++pauses > MOST_PAUSES) break
  }
  await printer.finish()
  if (!printer.hasSeenOutput) tellUser(`${id} has printed nothing`)
  else if (grep && !printer.hasMatched) tellUser('no line matches')
  const record = follow && job.record.status === 'running' ? await latest(job) : undefined
  if (record && record.status !== 'running') tellUser(`${id} has ended: ${endingOf(record)}`)
}
