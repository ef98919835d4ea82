// Which jobs the list has, in what order, and what marks them.
import { expect, onTestFinished, test } from 'vitest'
import { createJobRegistry } from '../../../src/core.ts'
import { Recorder } from '../../../src/journal/recorder.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { command } from '../../support/commands.ts'
import { journalled, newFile } from '../../support/history.ts'
import { press, serve } from '../../support/page.ts'
import { registry } from '../../support/producer.ts'
import { linuxTest } from '../../support/system.ts'

const openPage = useBrowser()

const ROWS = '.owner h3, .subagent h4, .job .label'

test("every chat's live jobs come before any finished one", async () => {
  const host = registry()
  for (const owner of ['one', 'two']) {
    host.start({ owner, label: 'live' })
    await host.start({ owner, label: 'done' }).end()
  }
  const page = await openPage((await serve(host)).url)
  await textsOf(page, ROWS).toEqual(['one', 'live', 'two', 'live', 'done', 'one', 'done'])
  await textsOf(page, '.capacity').toEqual(['1 of 10', '1 of 10'])
})

test("a chat's link shows its jobs of every run, its subagents' and unowned ones, under its title", async () => {
  const file = newFile()
  const facts = { one: { title: 'Nightly' }, child: { title: 'Review', chat: 'one', chatTitle: 'Nightly' } }
  const past = registry()
  const limits = { maxAgeDays: 30, maxRows: 100, keepOutput: false, maxLogBytes: 1e6, maxTotalLogBytes: 1e6 }
  const recorder = new Recorder(past.jobs.monitor, file, limits, {
    describeOwner: (owner) => facts[owner],
  })
  for (const owner of ['one', 'child', 'two']) await past.start({ owner, label: `past ${owner}` }).end()
  await recorder.close()

  const host = journalled({ file })
  const { url } = await serve(host)
  const page = await openPage(`${url}&owner=one`)
  await textsOf(page, `.scope b, ${ROWS}`).toEqual([
    'Nightly',
    'Nightly',
    'past one',
    'Subagent: Review',
    'past child',
  ])
  for (const owner of ['two', undefined]) host.start({ label: `of ${owner}`, owner })
  await textsOf(page, '.job .label').toEqual(['of undefined', 'past one', 'past child'])
  await page.goto(`${url}&view=history&filter=past`)
  await textsOf(page, ROWS).toEqual([
    'two',
    'past two',
    'Nightly',
    'Subagent: Review',
    'past child',
    'past one',
  ])
  await page.goto(`${url}&owner=session-7f3a&filter=past`)
  await textsOf(page, '.scope b').toEqual(['this chat'])
})

test("a chat's link keeps an old job that is still running, and counts only the jobs that it leaves out", async () => {
  const other = journalled()
  other.start({ owner: 'one', label: 'old server' })
  for (let count = 0; count < 204; count++) await other.start({ owner: 'one' }).end()
  const host = journalled({ file: other.file })
  await host.start({ owner: 'one' }).end()
  const page = await openPage(`${(await serve(host)).url}&owner=one`)
  await textsOf(page, '.job.running .label, .below').toEqual(['old server', 'History has 5 older jobs.'])
})

linuxTest(
  'among silent jobs the hung one alone is marked and opened, and a port finds its server',
  async () => {
    const host = journalled()
    host.jobs.configure({ quietAfterMs: '2s' })
    const server = `$NODE -e "net.createServer().listen(0, '127.0.0.1')"`
    const hung = `$NODE -e "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"`
    const ids = Object.entries({ hung, server, sleeper: 'sleep 600' }).map(([label, line]) =>
      host.jobs.start(command(line, { label })),
    )
    const reports = () => ids.map((id) => host.jobs.monitor.job(id))
    await expect
      .poll(reports)
      .toMatchObject(['no activity', 'listening', 'sleeping'].map((activity) => ({ activity, quiet: true })))
    const page = await openPage((await serve(host)).url, { viewport: { width: 1280, height: 720 } })
    await textsOf(page, '.job .meta b').toEqual(['running', 'running', 'may be hung'])
    await textsOf(page, '.job.stalled .label, .detail h2').toEqual(['hung', 'hung'])
    const isCut = (elements) => elements.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    expect(await page.locator('.job.stalled :is(.meta, .remark)').evaluateAll(isCut)).toEqual([false, false])

    const [port] = reports()[1].ports
    for (const view of ['Live', 'History']) {
      await press(page, view)
      for (const [filter, label] of [
        [`on ${port}`, 'server'],
        ['may be', 'hung'],
        ['sleeping', 'sleeper'],
      ]) {
        await page.getByLabel('Filter jobs').fill(filter)
        await textsOf(page, '.job .label').toEqual([label])
      }
    }
  },
)

test('a job whose stop does not land may be hung, once it is quiet', async () => {
  const host = registry({ quietAfterMs: '1s' })
  host.jobs.kill(host.start({ onCancel() {} }).id)
  const page = await openPage((await serve(host)).url)
  await textsOf(page, '.job :is(b, .aside)').toEqual(['may be hung', expect.stringMatching(/^stopping for/)])
})

linuxTest('without its harness the page marks what was left running as last seen', async () => {
  const jobs = createJobRegistry()
  onTestFinished(() => jobs.dispose())
  jobs.start(command('sleep 600 >&- 2>&- &'))
  const inspector = await serve({ jobs })
  const page = await openPage(inspector.url)
  const marks = '.chip.leftovers, .job .aside, .notice span'
  await textsOf(page, marks).toEqual(Array(3).fill(expect.stringMatching(/^left running(?! \()/i)))
  await inspector.close()
  await textsOf(page, marks).toEqual(Array(3).fill(expect.stringMatching(/^left running \(last seen\)/i)))
})
