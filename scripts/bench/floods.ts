// What jobs that print without end cost the harness, its other chats and the disk.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { prepareHome, removeFolder, scratchFolder } from '../harness/install.ts'
import { startChats, untilExists, type Chats } from './chats.ts'
import { median, type Row } from './measure.ts'

const HAS_PROC = existsSync('/proc/self/io')

const procField = ({ pid }: Chats, file: string, field: string): number =>
  HAS_PROC ? Number(readFileSync(`/proc/${pid}/${file}`, 'utf8').split(`${field}:`)[1]!.match(/\d+/)) : NaN

const megabytesOf = (chats: Chats, field: string): number => (procField(chats, 'status', field) * 1024) / 1e6

async function eightFloods(chats: Chats): Promise<{ turn: number; peak: number; rested: Promise<number> }> {
  await chats.open('loud')
  const ids: string[] = []
  while (ids.length < 8) ids.push(await chats.start('until [ -e flood ]; do sleep 0.05; done; exec yes'))
  await chats.model.say('Waiting.')
  await chats.open('other')
  // Together, so that they run equally long however slow the turns become.
  writeFileSync(join(chats.workspace, 'flood'), '')
  await sleep(500)
  const turns: number[] = []
  for (const end = Date.now() + 7500; Date.now() < end;)
    turns.push(await chats.time('job_list', {}, ['no background jobs']))
  const peak = megabytesOf(chats, 'VmHWM')
  await chats.model.say('Done.')
  await chats.open('loud')
  await chats.time(
    'job_list',
    {},
    ids.map((id) => `${id} [bash] running`),
  )
  await chats.model.callAll(...ids.map((job_id) => ({ tool: 'job_kill', args: { job_id } })))
  await chats.model.say('Done.')
  const rested = sleep(20_000, undefined, { ref: false }).then(() => megabytesOf(chats, 'VmRSS'))
  // What it has put off must not be charged to the other side.
  await sleep(2000)
  return { turn: median(turns), peak, rested }
}

/** In rounds of 10 MB, so that the last line can state its own number. */
const COUNTED_YES = `until [ -e enough ]; do yes | head -n 5000000; ((++n == 8)) && touch past; done; echo "line $((n * 5000000 + 1))"`

async function diskWrites(chats: Chats): Promise<Row> {
  await chats.open('disk')
  const job_id = await chats.start(COUNTED_YES)
  await untilExists(join(chats.workspace, 'past'))
  await sleep(1000)
  // While it runs, since a process is also charged with the writes of each child that has ended.
  const before = procField(chats, 'io', 'wchar')
  await sleep(5000)
  const ours = (procField(chats, 'io', 'wchar') - before) / 5e6
  writeFileSync(join(chats.workspace, 'enough'), '')
  await chats.time('job_output', { job_id, wait: true }, ['exit code: 0'])
  const [answer = ''] = await chats.model.call('job_log', { job_id, tail: 1 })
  const [, shown, actual] = /^ *(\d+): line (\d+)$/m.exec(answer) ?? []
  if (!actual) throw new Error(`the log does not end with the job's last line:\n${answer}`)
  const limit = { most: 0, worst: Math.abs(Number(shown) - Number(actual)) }
  const work = 'Writes for a yes past maxLogBytes; error in its last line number'
  return { work, target: 1, limit, unit: 'MB/s', ours, against: 5 }
}

export async function* floods(): AsyncGenerator<Row> {
  const homes = [await prepareHome('web'), scratchFolder()]
  const sides = (await Promise.all(homes.map(startChats))) as [Chats, Chats]
  try {
    const [ours, stock] = [await eightFloods(sides[0]), await eightFloods(sides[1])]
    const work = "Another chat's turn beside eight yes jobs, against stock"
    yield { work, target: 1.3, unit: 'ms', ours: ours.turn, against: stock.turn }
    if (!HAS_PROC) return
    const peak = { unit: 'MB', ours: ours.peak, against: stock.peak }
    yield { work: 'Peak memory under eight yes jobs, against stock', target: 1.25, ...peak }
    const rested = { unit: 'MB', ours: await ours.rested, against: await stock.rested }
    yield { work: 'Memory 20 s after they are killed, against stock', ...rested }
    yield await diskWrites(sides[0])
  } finally {
    await Promise.all(sides.map((chats) => chats.stop()))
    for (const home of homes) removeFolder(home)
  }
}
