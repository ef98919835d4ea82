// Finds which job holds a port that another job reports as in use. The holder is never stopped.
import { leftoverList } from '../catalog/describe.ts'
import { hasEnded, pastJobs, recordsOf } from '../catalog/find.ts'
import { localRegistry, localSources, type FoundJob } from '../catalog/sources.ts'
import type { HistoryRecord } from '../core/observe/record.ts'
import { internalsOf } from '../core/observe/types.ts'
import type { LogLine } from '../logs/lines.ts'
import { takenPortsIn } from '../text/ports.ts'
import type { Host } from './host.ts'
import { nameOf } from './wording.ts'

const SAMPLE_TIMEOUT_MS = 2000
/** How far back the history is read, for leftovers from before a restart. */
const MOST_PAST_JOBS = 200

const chatOf = ({ chat, owner }: HistoryRecord): string | undefined => chat ?? owner

/** A job in another chat is not named, because this chat's model must not see that job's command. */
function holderName(holder: HistoryRecord, port: number, asker: HistoryRecord): string {
  const leftovers = holder.leftovers?.filter(({ ports }) => ports.includes(port))
  if (holder.owner !== undefined && chatOf(holder) !== chatOf(asker)) return "another chat's job"
  const name = `${nameOf(holder)}${(holder.owner ?? asker.owner) === asker.owner ? '' : ", another agent's job in this chat"}`
  return leftovers ? `${leftoverList(leftovers)}, left running by ${name}` : name
}

/** Returns each job other than `asker`, with the ports that the job or its leftover processes listen on. */
async function listenersOf(host: Host, asker: HistoryRecord): Promise<[HistoryRecord, number[]][]> {
  const { monitor } = host
  const isAsker = ({ id, runId }: HistoryRecord): boolean => id === asker.id && runId === asker.runId
  const held = monitor
    .jobs()
    .flatMap(({ id, pid }) => (pid && localRegistry(host).job(id)) || [])
    .filter(({ record }) => !isAsker(record))
  const past = pastJobs(localSources(host), { limit: MOST_PAST_JOBS }).filter(
    ({ record }) => !isAsker(record) && (record.runId !== monitor.runId || !monitor.job(record.id)),
  )
  const { live = [], ended = [] } = Object.groupBy(held, ({ record }) =>
    hasEnded(record) ? 'ended' : 'live',
  )
  const ids = live.map(({ record }) => record.id)
  const [samples, records] = await Promise.all([
    internalsOf(monitor).sample(() => ids, 'ports', { timeoutMs: SAMPLE_TIMEOUT_MS }),
    recordsOf([...ended, ...past]),
  ])
  return [
    ...live.map(({ record }): [HistoryRecord, number[]] => [record, samples.get(record.id)?.ports ?? []]),
    ...records.map((record): [HistoryRecord, number[]] => [
      record,
      record.leftovers?.flatMap(({ ports }) => ports) ?? [],
    ]),
  ]
}

/**
 * Returns a sentence for each port that `lines` report as in use and that another job holds. A holder that
 * no job started is not found.
 */
export async function portHoldersOf(host: Host, job: FoundJob, lines: LogLine[]): Promise<string[]> {
  const { ports, isGuess } = takenPortsIn(
    lines.map(({ text }) => text),
    job.record.label,
  )
  if (ports.length === 0) return []
  const asker = localRegistry(host).job(job.record.id)?.record ?? job.record
  const listeners = await listenersOf(host, asker)
  const doubt = isGuess ? ' The error names no port, so check that it means this one.' : ''
  return ports.flatMap((port) => {
    const [holder] = listeners.find(([, own]) => own.includes(port)) ?? []
    return holder ? `Port ${port} is held by ${holderName(holder, port, asker)}.${doubt}` : []
  })
}
