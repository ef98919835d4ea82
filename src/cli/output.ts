// A job's output, from its log or from its harness's memory.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Address } from '../control/address.ts'
import { ask } from '../control/client.ts'
import { whyNoLog } from '../journal/describe.ts'
import { hasLog, readStored, type StoredJob } from '../journal/read.ts'
import { folderOf } from '../logs/layout.ts'
import { LogReader } from '../logs/reader.ts'
import { tellUser } from '../text/terminal.ts'
import type { Found } from './find.ts'

const POLL_MS = 150

/** All that there is for now has been given, and more may come. */
export const PAUSE = Symbol('pause')

export type Piece = string | { bytes?: number } | typeof PAUSE

async function* fromDisk(file: string, first: StoredJob): AsyncGenerator<Piece> {
  const { id, runId } = first.record
  const reader = new LogReader(folderOf(file, first.record))
  // The record is read before the files, so that nothing is missed at the end.
  for (let job: StoredJob | undefined = first; job; [job] = readStored({ file, id, run: runId })) {
    yield* reader.read(job.logEnd)
    if (!job.isLogOpen) return
    yield PAUSE
    await sleep(POLL_MS)
  }
}

export async function* fromMemory(holder: Address, id: string): AsyncGenerator<Piece> {
  for (let from = 0; ;) {
    const { texts, next, result, hasEnded } = await ask(holder, 'output', { id, from })
    yield* texts.map((text) => text ?? {})
    if (hasEnded && result) yield result
    if (hasEnded) return
    from = next
    yield PAUSE
    await sleep(POLL_MS)
  }
}

export function outputOf({ record, stored, holder }: Found): AsyncGenerator<Piece> {
  if (stored && hasLog(stored)) return fromDisk(stored.file, stored)
  if (holder) {
    tellUser(`${record.id} has no log on disk, so this is what its harness still has in memory`)
    return fromMemory(holder, record.id)
  }
  throw new Error(`${record.id} has no log: ${whyNoLog(stored?.record ?? record)}`)
}
