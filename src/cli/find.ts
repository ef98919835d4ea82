// Which jobs an id could mean, from the history and from the harnesses that are running.
import { defaultFile } from '../config/paths.ts'
import type { Address } from '../control/address.ts'
import type { Holding } from '../control/protocol.ts'
import { shortRun } from '../journal/describe.ts'
import { readStored, type StoredJob } from '../journal/read.ts'
import type { KnownJob } from '../journal/types.ts'
import { pidSpace } from '../processes/identity.ts'
import type { ProcessId } from '../processes/types.ts'
import { tellUser } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { askEveryHarness } from './harnesses.ts'

export interface Found extends KnownJob {
  stored?: StoredJob & { file: string }
  /** The harness that still holds it. */
  holder?: Address
}

/** A history that cannot be read must not hide the live jobs. */
function storedIn(file: string, id: string, run: string | undefined): Found[] {
  try {
    return readStored({ file, id, run }).map((job) => ({ ...job, stored: { ...job, file } }))
  } catch (error) {
    tellUser((error as Error).message)
    return []
  }
}

const birthsIn = (holding: Holding): ProcessId[] =>
  holding.pidSpace === pidSpace() ? (holding.job?.births ?? []) : []

/** Within one history, the order of its rows holds whatever the clock did. */
function newestFirst(a: Found, b: Found): number {
  if (a.stored && a.stored.file === b.stored?.file) return b.stored.seq - a.stored.seq
  return b.record.startedAt - a.record.startedAt
}

export const isLive = ({ record }: Found): boolean => record.status === 'running'

export const runsOf = (jobs: Found[]): string => jobs.map(({ record }) => shortRun(record)).join(', ')

/** The newest first. Throws if there is none. */
export async function findJobs({ id, run, file }: Request): Promise<[Found, ...Found[]]> {
  const { replies } = await askEveryHarness('job', { id, run })
  const files = file ? [file] : [defaultFile(), ...replies.flatMap(({ answer }) => answer.historyFile ?? [])]
  const stored = [...new Set(files)].flatMap((path) => storedIn(path, id, run))
  const byRun = new Map(stored.map((job) => [job.record.runId, job]))
  for (const { address, answer } of replies) {
    const known = byRun.get(address.runId)
    if (answer.job === undefined || (file && !known)) continue
    const births = [...birthsIn(answer), ...(known?.births ?? [])]
    byRun.set(address.runId, { ...known, record: answer.job.record, births, holder: address })
  }
  const [newest, ...older] = [...byRun.values()].sort(newestFirst)
  if (newest === undefined)
    throw new Error(`there is no job ${id}${run ? ` in the run ${run}` : ''}; list and history show the ids`)
  if (run && older.length > 0)
    throw new Error(`--run ${run} could be any of ${runsOf([newest, ...older])}; give more of it`)
  return [newest, ...older]
}
