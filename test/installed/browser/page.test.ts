// The built page on a standalone registry, where a test can play any producer.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { PROJECT_ROOT } from '../../../scripts/harness/install.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { fail, obey, registry } from '../../support/producer.ts'

const openPage = useBrowser()
const { serveInspector } = await import(
  new URL('../../../dist/src/inspector/server.js', import.meta.url).href
)

async function serve({ jobs }, options) {
  const inspector = await serveInspector(jobs.monitor, {
    port: 0,
    token: 'secret',
    statelyUrl: () => '',
    ...options,
  })
  onTestFinished(() => inspector.close())
  return inspector
}

const pageOn = async (host, options) => openPage((await serve(host, options)).url)

test('HTML and control sequences stay text, wherever they appear', async () => {
  const host = registry()
  const nasty = '<img src=x onerror=alert(1)>\x1b]0;title\x07\x1b[2J\u202e'
  const shown = String.raw`<img src=x onerror=alert(1)>\x1b]0;title\x07\x1b[2J\u202e`
  const job = host.start({ label: nasty, owner: nasty, kind: `${nasty} & #` })
  job.append(nasty)
  host.jobs.kill(job.id, nasty, nasty)
  job.reject(nasty)
  const page = await pageOn(host)
  await page.getByRole('button', { name: 'Warnings' }).click()
  for (const selector of [
    '.job .label',
    '.owner h3',
    '.detail > header h2',
    '.passage',
    '.warnings li',
    '.steps li:last-child p',
  ]) {
    await textsOf(page, selector).toEqual([expect.stringContaining(shown)])
  }
  expect(await page.locator('img').count()).toBe(0)
})

test('the tail shows gaps, every kind of colour, and a result', async () => {
  const host = registry({ retainBytes: 80 })
  const job = host.start()
  job.append('x'.repeat(80))
  job.append('\x1b[38;5;196mpalette\x1b[0m \x1b[1;48;2;1;2;3mtrue\x1b[0m 10%\r99%\r\n', { channel: 'log' })
  await job.end({ status: 'completed', result: 'the answer' })
  const page = await pageOn(host)
  await textsOf(page, '.screen > *').toEqual(['output dropped here', 'palette true 10%\n99%\n', 'the answer'])
  expect(await page.getByText('palette').getAttribute('style')).toContain('rgb(255, 0, 0)')
  expect(await page.locator('.ansi-bold').getAttribute('style')).toContain('rgb(1, 2, 3)')
})

test('it works by keyboard alone, and says why a stop failed', async () => {
  const host = registry()
  const [stuck, build] = [
    host.start({ label: 'stuck', onCancel: () => fail('no way') }),
    host.start({ label: 'build', onCancel: obey }),
  ]
  await host.start({ label: 'done' }).end()
  const page = await pageOn(host)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await textsOf(page, '.job .label').toEqual(['build', 'stuck', 'done'])
  await press('/', 'U')
  await textsOf(page, '.job .label').toEqual(['build', 'stuck'])
  await press('Tab', 'Enter', ...Array(6).fill('Tab'), 'ArrowDown')
  await textsOf(page, '.detail > header h2').toEqual(['stuck'])
  await press('Tab', 'Enter')
  await textsOf(page, '[role=alert]').toEqual(['Could not stop it: no way'])
  await press('Shift+Tab', 'Home')
  await textsOf(page, '.detail > header h2').toEqual(['build'])
  await press('Tab', 'Enter')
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

test('it reconnects by itself and catches up, and says when its link has expired', async () => {
  const host = registry()
  const before = host.start({ label: 'before' })
  const first = await serve(host)
  const port = Number(new URL(first.url).port)
  const page = await openPage(first.url)
  await textsOf(page, '.job .label').toEqual(['before'])
  await first.close()
  await textsOf(page, '[role=status]').toEqual([expect.stringContaining('Reconnecting')])
  await before.end()
  host.jobs.remove(before.id)
  host.start({ label: 'after' })
  const second = await serve(host, { port })
  await textsOf(page, '.job .label').toEqual(['after'])
  await second.close()
  await serve(host, { port, token: 'another' })
  await textsOf(page, '[role=status]').toEqual([expect.stringContaining('expired')])
})

test('with 1,000 jobs only the rows in view exist, and each job can be reached', async () => {
  const host = registry()
  for (let count = 0; count < 1000; count++)
    host.start({ label: `job ${count}`, owner: `agent ${Math.floor(count / 10)}` })
  const page = await pageOn(host)
  await textsOf(page, '.chip.running').toEqual(['running 1000'])
  await page.getByRole('listbox').press('End')
  await textsOf(page, '[aria-selected=true] .label').toEqual(['job 990'])
  expect(await page.locator('*').count()).toBeLessThan(1000)
})

test('the Stately button says where events go, then forwards them without labels or output', async () => {
  const contents = `import { createBrowserReceiver } from '@statelyai/inspect'
    window.received = []; createBrowserReceiver().subscribe((event) => window.received.push(event))`
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PROJECT_ROOT },
    bundle: true,
    write: false,
    minify: true,
  })
  let visits = 0
  const receiver = createServer((_, response) => {
    visits++
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<script>${outputFiles[0].text}</script>`)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => receiver.close().closeAllConnections())
  await once(receiver, 'listening')
  const statelyUrl = `http://127.0.0.1:${receiver.address().port}/`

  const host = registry()
  const job = host.start({ label: 'SECRET', owner: 'SECRET', onRun: ({ append }) => append('SECRET') })
  const page = await pageOn(host, { statelyUrl: () => statelyUrl })
  await page.getByRole('button', { name: 'Open in Stately Inspector' }).click()
  expect([await page.getByRole('dialog').textContent(), visits]).toEqual([
    expect.stringContaining(statelyUrl),
    0,
  ])
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Open and forward' }).click(),
  ])
  const received = () => popup.evaluate('window.received ?? []')
  await expect
    .poll(async () => (await received()).flatMap(({ name }) => name ?? []))
    .toEqual(['registry', 'owner', 'job'])
  host.jobs.kill(job.id, 'SECRET', 'SECRET')
  await job.end({ status: 'killed', detail: 'SECRET' })
  await expect.poll(async () => (await received()).map(({ snapshot }) => snapshot?.value)).toContain('killed')
  const all = await received()
  expect(all.find(({ name }) => name === 'job').parentId).toBe(
    all.find(({ name }) => name === 'owner').sessionId,
  )
  expect(JSON.stringify(all)).not.toMatch(/SECRET|secret/)
})

test('a colour outlasts a split sequence and another channel, and a long tail keeps its end', async () => {
  const host = registry()
  const job = host.start()
  job.append('one \x1b[3', { channel: 'stdout' })
  const page = await pageOn(host)
  await textsOf(page, '.passage').toEqual(['one '])
  job.append('2m\x1b[Kgreen\n', { channel: 'stdout' })
  job.append('plain\n', { channel: 'stderr' })
  job.append('still\n', { channel: 'stdout' })
  await textsOf(page, '[style*=ansi-green]').toEqual(['green\n', 'still\n'])
  for (let round = 0; round < 3; round++) {
    job.append(`round ${round}\n`.repeat(10_000))
    await textsOf(page, '.passage:last-child').toEqual([expect.stringContaining(`round ${round}`)])
  }
  await textsOf(page, '.screen > :first-child').toEqual(['output dropped here'])
  expect((await page.locator('.screen').textContent()).length).toBeLessThan(150_000)
})

test("a removed job stays on show, so that no other job's Stop button takes its place", async () => {
  const host = registry()
  host.start({ label: 'dev server' })
  const job = host.start({ label: 'foreground', onRun: ({ append }) => append('seen') })
  const page = await pageOn(host)
  await textsOf(page, '.passage').toEqual(['seen'])
  await job.end()
  host.jobs.remove(job.id)
  await textsOf(page, '.job .label').toEqual(['dev server'])
  await textsOf(page, '.detail > header').toEqual([
    expect.stringMatching(/^settledforeground.*removed from the registry$/),
  ])
  await textsOf(page, '.passage').toEqual(['seen'])
})
