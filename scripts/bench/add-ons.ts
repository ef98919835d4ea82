// What the inspector, the journal and the package as a whole add.
//
// Over four fifths of the journal's time is in SQLite and the file system. Half is the commits at a job's start and
// end, which let records survive `kill -9`.
import { join } from 'node:path'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import inspectorRow, { startInspector } from '../../src/inspector/index.ts'
import { TICK_MS, type News } from '../../src/inspector/protocol.ts'
import journalRow from '../../src/journal.ts'
import { prepareHome, removeFolder, scratchFolder } from '../harness/install.ts'
import { launch } from '../harness/launch.ts'
import { startPuppet } from '../harness/puppet.ts'
import { withNoHistory } from './against-stock.ts'
import { ours, type BenchHost } from './host.ts'
import { medians, microsEach, type Row, type Sample } from './measure.ts'

/** Long enough to take in the page's updates and the journal's checkpoints, which not every job pays for. */
const sustained = (host: BenchHost) => async (): Promise<number> => {
  const start = performance.now()
  let jobs = 0
  for (; performance.now() - start < 400; jobs += 50) {
    await host.cycle(50)
    await nextTurn()
  }
  return ((performance.now() - start) * 1000) / jobs
}

/** Returns the function that ends it. */
function askAsPage(link: string): () => Promise<void> {
  let isOpen = true
  async function ask(): Promise<void> {
    for (let tab = ''; isOpen; await sleep(TICK_MS))
      ({ tab } = (await (await fetch(link.replace('/?', `/news?tab=${tab}&`))).json()) as News)
  }
  const asking = ask()
  return () => ((isOpen = false), asking)
}

export async function* addOns(): AsyncGenerator<Row> {
  // Both get a row, so that neither is measured straight after different set-up work.
  const withRow = (row: typeof inspectorRow) => async (): Promise<BenchHost> => {
    const host = await ours()
    await host.ctx.plugin(row, {})
    return host
  }
  const [loaded, without] = await medians(
    300,
    withNoHistory(withRow(inspectorRow)),
    withNoHistory(withRow({ ...inspectorRow, apply() {} })),
  )
  yield {
    work: 'A job with the inspector loaded but not open, against without',
    target: 1.05,
    unit: 'µs',
    ours: loaded,
    against: without,
  }

  const usual = { maxSettledJobsPerOwner: 1000 }
  const [plain, watched, journalled] = [await ours(usual), await ours(usual), await ours(usual)]
  for (const { ctx } of [plain, watched, journalled])
    ctx.jobs.onJobDone(({ id }, owner) => void ctx.jobs.read(id, owner))
  const inspector = await startInspector(watched.ctx.jobs as never)
  const closePage = askAsPage(inspector.url)
  const folder = scratchFolder()
  const journal = await journalled.ctx.plugin(journalRow, { file: join(folder, 'history.sqlite') })
  const [bare, open, recorded] = await medians(7, sustained(plain), sustained(watched), sustained(journalled))
  await closePage()
  await Promise.all([inspector.close(), journal.dispose()])
  removeFolder(folder)
  yield {
    work: 'A job and its read with the inspector open, against without',
    unit: 'µs',
    ours: open,
    against: bare,
  }
  yield {
    work: 'A job and its read with the journal, against without',
    unit: 'µs',
    ours: recorded,
    against: bare,
  }
}

export async function* startUp(): AsyncGenerator<Row> {
  const untilFirstRequest =
    (home: string): Sample =>
    async () => {
      const model = await startPuppet()
      const harness = launch(home, 'headless', model.url)
      const micros = await microsEach(1, () => model.listen())
      await model.say('done')
      await harness.exited
      model.close()
      return micros / 1000
    }
  const homes = [await prepareHome('headless'), scratchFolder()] as const
  const [installed, stock] = await medians(9, untilFirstRequest(homes[0]), untilFirstRequest(homes[1]))
  for (const home of homes) removeFolder(home)
  yield {
    work: "The real harness's start-up with this package, against stock",
    unit: 'ms',
    ours: installed,
    against: stock,
  }
}
