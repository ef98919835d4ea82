import type { LiveRecord } from '../control/protocol.ts'
import { activityNote } from '../text/activity.ts'
import { between, formatDuration } from '../text/duration.ts'
import { printable } from '../text/terminal.ts'
import type { Request } from './arguments.ts'
import { ID, LABEL, OWNER, RUN } from './columns.ts'
import { askEveryHarness, noHarness } from './harnesses.ts'
import { jsonOf } from './json.ts'
import { tableOf, terminalWidth, type Column } from './table.ts'

const activityOf = ({ status, activity }: LiveRecord): string =>
  status === 'stopping' ? status : (activity ?? '-')

const COLUMNS: Column<LiveRecord>[] = [
  ID,
  { ...RUN, rank: 4 },
  { head: 'AGE', cell: ({ startedAt }) => between(startedAt, Date.now()), rank: 2 },
  {
    head: 'SILENT',
    cell: ({ silentMs }) => (silentMs === undefined ? '-' : formatDuration(silentMs)),
    rank: 1,
  },
  {
    head: 'ACTIVITY',
    cell: (job) => (job.waitsOn && job.status === 'running' ? activityNote(job)! : activityOf(job)),
    brief: activityOf,
  },
  { head: 'PORTS', cell: ({ ports = [] }) => ports.join(' ') || '-', range: [11, 48] },
  { ...OWNER, rank: 3 },
  LABEL,
]

export async function list({ run, json }: Request): Promise<void> {
  const { replies, failures } = await askEveryHarness('list', { run })
  const jobs = replies.flatMap(({ answer }) => answer).sort((a, b) => a.startedAt - b.startedAt)
  if (json) console.log(jsonOf(jobs))
  else if (jobs.length > 0) console.log(tableOf(COLUMNS, jobs, terminalWidth()).join('\n'))
  else if (failures.length > 0) console.log('No live jobs could be seen.')
  else console.log(replies.length > 0 ? 'No live jobs.' : `No live jobs: ${printable(noHarness(run))}`)
}
