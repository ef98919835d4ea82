import { leftRunningFirst, notesOn, statusWord } from '../catalog/describe.ts'
import { pastJobs, recordsOf } from '../catalog/find.ts'
import { ask } from '../control/client.ts'
import type { LiveRecord } from '../control/routes.ts'
import { portsOf } from '../processes/signs.ts'
import { between, formatDuration } from '../text/duration.ts'
import { printable } from '../text/terminal.ts'
import type { Options } from './arguments.ts'
import { askEveryHarness, noHarness, sourcesFrom } from './harnesses.ts'
import { ID, LABEL, OWNER, printJson, printTable, RUN, type Column } from './table.ts'

type Row = Omit<LiveRecord, 'status' | 'harnessPid'> & { status: string }

const briefActivityOf = (job: Row): string =>
  job.status === 'running' ? (job.activity ?? '-') : statusWord(job)

const portsIn = ({ ports = [], leftovers }: Row): number[] => (leftovers ? portsOf(leftovers) : ports)

const COLUMNS: Column<Row>[] = [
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
    cell: (job) =>
      job.waitsOn && job.status === 'running' ? notesOn(job, ['activity'])[0]! : briefActivityOf(job),
    brief: briefActivityOf,
  },
  { head: 'PORTS', cell: (job) => portsIn(job).join(' ') || '-', range: [11, 48] },
  { ...OWNER, rank: 3 },
  LABEL,
]

/**
 * A job that has printed recently is sampled for only a quarter of a second, so work in bursts can be
 * missed.
 */
export async function list({ run, json }: Options): Promise<void> {
  const { replies, failures } = await askEveryHarness(run, async (address) => {
    const [live, holding] = await Promise.all([ask(address, 'list'), ask(address, 'job')])
    return { ...holding, live }
  })
  const live = replies.flatMap(({ answer }) => answer.live).sort((a, b) => a.startedAt - b.startedAt)
  if (json) return printJson(live)
  const left = (await recordsOf(pastJobs(sourcesFrom(replies), { run }))).filter(({ leftovers }) => leftovers)
  if (left.length + live.length > 0) printTable<Row>(COLUMNS, [...left.sort(leftRunningFirst), ...live])
  if (live.length > 0) return
  const none = left.length > 0 ? 'Nothing else is live' : 'No live jobs'
  if (failures.length > 0) console.log('No live jobs could be seen.')
  else console.log(replies.length > 0 ? `${none}.` : `${none}: ${printable(noHarness(run))}`)
}
