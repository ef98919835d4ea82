import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { press, screenOf, serve } from '../../support/page.ts'
import { fail, obey, registry } from '../../support/producer.ts'

const openPage = useBrowser()

const pageOn = async (host, options) => openPage((await serve(host, options)).url)
const stopOn = (page) => page.getByRole('button', { name: 'Stop', exact: true })

test('HTML and control sequences stay text, wherever they appear', async () => {
  const host = registry()
  const nasty = '<img src=x onerror=alert(1)>\x1b]0;title\x07\x1b[2J\u202e'
  const shown = String.raw`<img src=x onerror=alert(1)>\x1b]0;title\x07\x1b[2J\u202e`
  const job = host.start({ label: nasty, owner: nasty, kind: `${nasty} & #` })
  host.jobs.kill(job.id, nasty, nasty)
  job.reject(nasty)
  const page = await pageOn(host, { describeOwner: () => ({ title: nasty, folder: nasty }) })
  const expectText = (selector) => textsOf(page, selector).toEqual([expect.stringContaining(shown)])
  for (const selector of ['.job .label', '.owner h3', '.folder', '.detail h2', '.detail .remark'])
    await expectText(selector)
  await page.getByRole('button', { name: 'Warnings' }).click()
  await expectText('.warnings li')
  await press(page, 'Charts')
  await expectText('.steps li:last-child p')
  expect(await page.locator('img').count()).toBe(0)
})

test('it works by keyboard alone, and says why a stop failed', async () => {
  const host = registry()
  const [stuck, build] = [
    host.start({ label: 'stuck', onCancel: () => fail('no way') }),
    host.start({ label: 'build', onCancel: obey }),
  ]
  await host.start({ label: 'done' }).end()
  const page = await pageOn(host)
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await textsOf(page, '.job .label').toEqual(['build', 'stuck', 'done'])
  await type('/', 'b', 'u', '|', 'c', 'k')
  await textsOf(page, '.job .label').toEqual(['build', 'stuck'])
  await type('Tab', 'Enter', ...Array(4).fill('Tab'), 'ArrowDown')
  await textsOf(page, '.detail > header h2').toEqual(['stuck'])
  await type('Tab', 'Enter')
  await textsOf(page, '.detail [role=alert]').toEqual(['Could not stop it: no way'])
  await type('Shift+Tab', 'Home')
  await textsOf(page, '.detail > header h2').toEqual(['build'])
  await type('Tab', 'Enter')
  await textsOf(page, '.job .label').toEqual(['stuck'])
  expect([stuck.cancels.length, build.cancels.length]).toEqual([1, 1])
})

test('it follows the system theme, and can be switched', async () => {
  const page = await openPage((await serve(registry())).url, { colorScheme: 'dark' })
  const red = () => page.evaluate('Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])')
  expect(await red()).toBeLessThan(50)
  await page.getByRole('button', { name: 'light and dark' }).click()
  expect(await red()).toBeGreaterThan(200)
})

test('without its host it knows nothing of live jobs; it reconnects, and says when its link has expired', async () => {
  const host = registry()
  const before = host.start({ label: 'before' })
  const first = await serve(host)
  const port = Number(new URL(first.url).port)
  const page = await openPage(first.url)
  await textsOf(page, '.job .label').toEqual(['before'])
  await first.close()
  await textsOf(page, '.banners p').toEqual([
    expect.stringMatching(/does not answer.* last seen, at .* new link: type \/jobs inspect/),
  ])
  await textsOf(page, '.job .meta b, .detail .pill').toEqual(['unknown', 'unknown'])
  await textsOf(page, '.chip.running').toEqual(['running 0'])
  expect(await stopOn(page).isDisabled()).toBe(true)
  await before.end()
  host.jobs.remove(before.id)
  host.start({ label: 'after' })
  const second = await serve(host, { port })
  await textsOf(page, '.job .label').toEqual(['after'])
  await textsOf(page, '.banners p').toEqual([])
  await page.locator('.job').click()
  await expect.poll(() => stopOn(page).isEnabled()).toBe(true)
  await second.close()
  await serve(host, { port, token: 'another' })
  await textsOf(page, '[role=status]').toEqual([expect.stringContaining('expired')])
})

test('with 1,000 jobs only the rows in view exist, and each job can be reached', async () => {
  const host = registry()
  for (let count = 0; count < 1000; count++)
    host.start({ label: `job ${count}`, owner: `agent ${Math.floor(count / 10)}` })
  const page = await pageOn(host)
  await textsOf(page, '.chip.running').toEqual(['running 1,000'])
  await page.getByRole('listbox').press('End')
  await textsOf(page, '[aria-selected=true] .label').toEqual(['job 990'])
  expect(await page.locator('*').count()).toBeLessThan(1000)
})

test("a removed job stays on show, so that no other job's Stop button takes its place", async () => {
  const host = registry()
  host.start({ label: 'dev server' })
  const job = host.start({ label: 'foreground', onRun: ({ append }) => append('seen') })
  const page = await pageOn(host)
  await screenOf(page).toEqual(['seen'])
  await job.end()
  host.jobs.remove(job.id)
  await textsOf(page, '.job .label').toEqual(['dev server'])
  await textsOf(page, '.detail > header').toEqual([
    expect.stringMatching(/^succeededforeground.*removed from the registry$/),
  ])
  await screenOf(page).toEqual(['seen'])
})

test('a non-zero exit among 200 jobs is marked and counted as failed, and is settled on its chart', async () => {
  const host = registry()
  for (let count = 0; count < 200; count++) {
    const detail = `exit code: ${count === 77 ? 2 : 0}`
    await host.start({ label: `job ${count}` }).end({ status: 'completed', detail })
  }
  const page = await pageOn(host)
  await textsOf(page, '.chip.succeeded').toEqual(['succeeded 199'])
  await press(page, 'failed 1')
  await textsOf(page, '.job.failed :is(b, .remark)').toEqual(['failed', 'exit code: 2'])
  await press(page, 'Charts')
  await textsOf(page, '.detail h2, .of-job .current text').toEqual(['job 77', 'settled'])
})

test('Stop acts only on a job that the filter shows', async () => {
  const host = registry()
  const [server, build] = ['server', 'build'].map((label) => host.start({ label, onCancel: obey }))
  const page = await pageOn(host)
  await textsOf(page, '.detail h2').toEqual(['build'])
  await page.getByLabel('Filter jobs').fill('nothing')
  await textsOf(page, '.detail, .stop').toEqual([])
  await page.getByLabel('Filter jobs').fill('server')
  await textsOf(page, '.detail h2').toEqual(['server'])
  await stopOn(page).click()
  await textsOf(page, '.detail .pill').toEqual(['killed'])
  expect([server.cancels.length, build.cancels.length]).toEqual([1, 0])
})

test('a reload and Back lead to the same view, job and filter', async () => {
  const host = registry()
  for (const label of ['make a', 'make b', 'lint']) host.start({ label })
  const page = await pageOn(host)
  const expectPlace = async (filter, label) => {
    await textsOf(page, '.detail h2').toEqual([label])
    expect(await page.getByLabel('Filter jobs').inputValue()).toBe(filter)
  }
  await expectPlace('', 'lint')
  await page.getByLabel('Filter jobs').pressSequentially('make')
  await page.locator('.job', { hasText: 'make a' }).click()
  await page.reload()
  await expectPlace('make', 'make a')
  await press(page, 'History')
  await page.reload()
  await page.getByText('No journal is attached').waitFor()
  for (const place of [
    ['make', 'make a'],
    ['make', 'make b'],
    ['', 'lint'],
  ]) {
    await page.goBack()
    await expectPlace(...place)
  }
})

test('more tabs than a browser has connections all follow a job, through a port of another number', async () => {
  const host = registry()
  const job = host.start({ onCancel: obey })
  const url = new URL((await serve(host)).url)
  const { port } = url
  const tunnel = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => to.destroy()).pipe(to)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void tunnel.close())
  await once(tunnel, 'listening')
  url.host = `localhost:${tunnel.address().port}`
  const tabs = [await openPage(url.href)]
  while (tabs.length < 8) {
    tabs.push(await tabs[0].context().newPage())
    await tabs.at(-1).goto(url.href)
  }
  job.append('to all')
  for (const tab of tabs) await screenOf(tab).toEqual(['to all'])
  await stopOn(tabs.at(-1)).click()
  await textsOf(tabs[0], '.detail .pill').toEqual(['killed'])
})
