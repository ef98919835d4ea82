// How long the model waits for an answer from a large log. Each answer is checked against grep's.
import { execFileSync } from 'node:child_process'
import { appendFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import { configure, prepareHome, removeFolder } from '../harness/install.ts'
import { startChats, untilExists, type Chats } from './chats.ts'
import { median, medians, microsEach, type Row, type Sample } from './measure.ts'

const ERROR = 'error ts[0-9]+|undefined reference'
const READY = 'finished in [0-9]+ s'

/** An answer this slow misses by so much that one sample will do. */
const SLOW_MS = 2000

const buildLine = (nth: number): string =>
  [
    `[${nth}/90000] Compiling packages/part-${nth % 97}/src/module-${nth}.ts`,
    `\x1b[32m✓\x1b[0m test/unit/module-${nth}.test.ts (${nth % 40} tests) \x1b[2m${nth % 900}ms\x1b[0m`,
    `cc -O2 -Wall -Iinclude -c src/part-${nth % 97}/file-${nth}.c -o build/file-${nth}.o`,
    `  dist/assets/chunk-${nth.toString(36)}.js  ${nth % 500}.25 kB │ gzip: ${nth % 90}.10 kB`,
    `10:18:${10 + (nth % 50)} INFO copied locale/café-${nth}.json to dist/locale`,
  ][nth % 5]!

const buildText = Buffer.from(Array.from({ length: 9000 }, (_, nth) => `${buildLine(nth)}\n`).join(''))

/** The whole lines that fit in half a megabyte. */
const BLOCKS = {
  build: buildText.subarray(0, buildText.lastIndexOf('\n', 500_000) + 1),
  y: Buffer.from('y\n'.repeat(250_000)),
}

/** The error is in the middle, so that no answer made of the last lines can hold it. */
function writeLog(file: string, block: Buffer, megabytes: number, module = 'cart'): void {
  for (let index = 0; index < megabytes * 2; index++) {
    if (index === megabytes)
      appendFileSync(file, `${module}.ts:1:14 - \x1b[91merror TS2322\x1b[0m: Type mismatch\n`)
    appendFileSync(file, block)
  }
  appendFileSync(file, 'Finished in 42 s\nWriting the report\nWatching for changes\n')
}

/** Its one match, as the tools print it. */
function grep(pattern: string, file: string): string {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' }
  const line = execFileSync('grep', ['-niE', pattern, file], { encoding: 'utf8', env })
  return stripVTControlCharacters(line).trimEnd().replace(':', ': ')
}

async function* reads(chats: Chats, kind: 'build' | 'y', megabytes: number): AsyncGenerator<Row> {
  const file = join(chats.workspace, `${kind}.log`)
  writeLog(file, BLOCKS[kind], megabytes)
  const [error, ready] = [grep(ERROR, file), grep(READY, file)]
  const emptyTurn = (): Promise<number> => chats.time('job_list')
  const log = `${megabytes} MB of ${kind} lines`
  await chats.open(kind)

  // Only a job's first wait has all of its output to search.
  const [waits, turns]: [number[], number[]] = [[], []]
  const isSlow = (): boolean => waits[0]! > SLOW_MS
  let job_id = ''
  for (let nth = 0; nth < 3 && !isSlow(); nth++) {
    if (job_id) await chats.time('job_kill', { job_id })
    job_id = await chats.start(`cat ${kind}.log; touch ${kind}.log.${nth}; sleep 600`)
    await untilExists(`${file}.${nth}`)
    await sleep(500)
    turns.push(...(await medians(5, emptyTurn)))
    const wait = { job_ids: [job_id], pattern: READY, timeout_ms: 120_000 }
    waits.push(await chats.time('job_wait', wait, [` ${ready}`]))
  }
  const [ours, against] = [median(waits), median(turns)]
  yield { work: `First job_wait on ${log}, against an empty turn`, target: 5, unit: 'ms', ours, against }

  const samples: [Sample, Sample, Sample, Sample] = [
    () => chats.time('job_log', { job_id, tail: 20 }, [`\n${ready}`]),
    emptyTurn,
    () => chats.time('job_log', { job_id, pattern: ERROR }, [`\n${error}`, '[1 match in']),
    () => microsEach(1000, () => grep(ERROR, file)),
  ]
  const once: number[] = []
  if (isSlow()) for (const sample of samples) once.push(await sample())
  const [tail = NaN, turn = NaN, search = NaN, grepped = NaN] = isSlow() ? once : await medians(9, ...samples)
  yield { work: `Tail of ${log}, against an empty turn`, target: 2, unit: 'ms', ours: tail, against: turn }
  const work = `Search of ${log}, against an empty turn and grep`
  yield { work, target: 5, unit: 'ms', ours: search, against: turn + grepped }
  await chats.time('job_kill', { job_id })
  await chats.model.say('Done.')
}

/** From the last job's end until the model, which was idle, has the error of each. */
async function failures(chats: Chats, count: number, megabytes: number, hasTarget: boolean): Promise<Row> {
  const { model, workspace } = chats
  const name = `failures-${count}`
  await chats.open(name)
  let owed: { id: string; error: string; endFile: string }[] = []
  for (let nth = 0; nth < count; nth++) {
    const file = `${name}-${nth}.log`
    writeLog(join(workspace, file), BLOCKS.build, megabytes, `part-${nth}`)
    const id = await chats.start(
      `until [ -e ${name} ]; do sleep 0.05; done; cat ${file}; : >${file}.end; exit 2`,
    )
    owed.push({ id, error: grep(ERROR, join(workspace, file)), endFile: join(workspace, `${file}.end`) })
  }
  await model.say('Waiting.')
  await sleep(500)
  writeFileSync(join(workspace, name), '')
  // The model answers once all have ended, since the harness wakes it only three times in a row.
  const ends = Promise.all(
    owed.map(({ endFile }) => untilExists(endFile).then(() => statSync(endFile).mtimeMs)),
  )
  const late = new Set<string>()
  for (;;) {
    const news = (await model.listen()).join('\n')
    const ours = Date.now() - Math.max(...(await ends))
    owed = owed.filter(({ error }) => !news.includes(` ${error}`))
    for (const { id } of owed) if (new RegExp(`${id}\\b`).test(news)) late.add(id)
    if (owed.length === 0) {
      await model.say('Done.')
      const work = `Excerpts of ${count} × ${megabytes} MB, against 1 s`
      const limit = { most: 0, worst: late.size }
      const goal = hasTarget && { work: `${work}; notices that lacked theirs`, target: 1, limit }
      return { work, unit: 'ms', ours, against: 1000, ...goal }
    }
    if (ours > 60_000) throw new Error(`no excerpt came with "${owed[0]!.error}"`)
    // A late excerpt wakes nobody, so the model has to keep making requests.
    if (late.size > 0) await sleep(100).then(() => model.call('job_list'))
    else await model.say('Waiting.')
  }
}

async function* logsAt(scale: number): AsyncGenerator<Row> {
  const isUsual = scale === 1
  const home = await prepareHome('web')
  const config = { maxLogBytes: 2 ** 30, maxTotalLogBytes: 2 ** 32 }
  if (!isUsual) configure(home, 'web', [{ id: 'jobs-xstate-journal', config }])
  const chats = await startChats(home)
  try {
    yield* reads(chats, 'build', 60 * scale)
    yield* reads(chats, 'y', 10 * scale)
    yield await failures(chats, 1, 64 * scale, isUsual)
    yield await failures(chats, 10, 3 * scale, isUsual)
  } finally {
    await chats.stop()
    removeFolder(home)
  }
}

export const logs = (): AsyncGenerator<Row> => logsAt(1)
export const largeLogs = (): AsyncGenerator<Row> => logsAt(10)
