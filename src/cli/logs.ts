import { recordIn } from '../control/client.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { endingOf, shortRun } from '../journal/describe.ts'
import { readStored } from '../journal/read.ts'
import { tellUser } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { findJobs, isLive, runsOf, type Found } from './find.ts'
import { fromMemory, outputOf, PAUSE, type Piece } from './output.ts'
import { Printer } from './printer.ts'

const MOST_PAUSES = 5

async function latest({ record: { id, runId }, stored, holder }: Found): Promise<HistoryRecord | undefined> {
  if (stored) return readStored({ file: stored.file, id, run: runId })[0]?.record
  return recordIn(holder!, id)
}

async function print(
  pieces: AsyncIterable<Piece>,
  printer: Printer,
  { record }: Found,
  follow: boolean,
): Promise<void> {
  let pauses = 0
  for await (const piece of pieces) {
    if (typeof piece === 'string') await printer.add(piece)
    else if (piece !== PAUSE) printer.markGap(piece.bytes)
    else if (follow) await printer.catchUp()
    // The last of a job's output reaches the disk a moment after its end.
    else if (record.finishedAt === undefined || ++pauses > MOST_PAUSES) break
  }
}

export async function logs(request: Request): Promise<void> {
  const { id, follow, grep } = request
  const [job, ...older] = await findJobs(request)
  if (older.some(isLive))
    tellUser(
      `this is the run ${shortRun(job.record)}; an older ${id} is live in ${runsOf(older.filter(isLive))}, which --run picks`,
    )
  const printer = new Printer(request)
  await print(outputOf(job), printer, job, follow)
  // The disk may have taken none of it yet.
  if (!printer.hasSeenOutput && job.holder && !follow)
    await print(fromMemory(job.holder, id), printer, job, false)
  await printer.finish()
  const isSure = job.holder !== undefined || job.stored?.logEnd === 0
  if (!printer.hasSeenOutput)
    tellUser(isSure ? `${id} has printed nothing` : `no output of ${id} has reached its log`)
  else if (grep && !printer.hasMatched) tellUser('no line matches')
  const record = follow && job.record.status === 'running' ? await latest(job) : undefined
  if (record && record.status !== 'running') tellUser(`${id} has ended: ${endingOf(record)}`)
}
