import { once } from 'node:events'
import { createServer } from 'node:http'
import { createBrowserInspector } from '@statelyai/inspect'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { PROJECT_ROOT } from '../../../scripts/harness/install.ts'
import { useBrowser } from '../../support/browser.ts'
import { press, serve } from '../../support/page.ts'
import { registry } from '../../support/producer.ts'

const openPage = useBrowser()

/** A page with the library's own receiver, in place of Stately's. */
async function receiver() {
  const contents = `import { createBrowserReceiver } from '@statelyai/inspect'
    window.received = []; createBrowserReceiver().subscribe((event) => window.received.push(event))`
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PROJECT_ROOT },
    bundle: true,
    write: false,
    minify: true,
  })
  const site = { visits: 0 }
  const server = createServer((_, response) => {
    site.visits++
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<script>${outputFiles[0].text}</script>`)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` })
}

/** What the library posts to its window when it is given the actors themselves. */
function sentByLibrary({ monitor }) {
  const sent = []
  const window = {
    open: () => ({ postMessage: (event) => sent.push(event) }),
    addEventListener: (_, listener) => listener({ data: { type: '@statelyai.connected' } }),
  }
  monitor.inspect(createBrowserInspector({ window }).inspect)
  return sent
}

/** The library reads a new actor's snapshot when it is next idle, so only its form is the same. */
const timeless = ({ createdAt, ...event }) => ({
  ...event,
  createdAt: typeof createdAt,
  ...(event.type === '@xstate.actor' && { snapshot: typeof event.snapshot.value }),
})

test('it says where events go, then sends what the library would, and no label or output', async () => {
  const [site, host] = [await receiver(), registry()]
  const start = () =>
    host.start({ label: 'SECRET', owner: 'SECRET', onRun: ({ append }) => append('SECRET') })
  const early = start()
  const page = await openPage((await serve(host, { statelyUrl: () => site.url })).url)
  // As in a tab of Safari's that is behind another.
  await page.evaluate('requestIdleCallback = undefined; requestAnimationFrame = () => 0')
  await press(page, 'Open in Stately Inspector')
  expect([await page.getByRole('dialog').textContent(), site.visits]).toEqual([
    expect.stringContaining(site.url),
    0,
  ])
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Open and forward')])
  const received = () => popup.evaluate('window.received ?? []')
  await expect.poll(received).not.toEqual([])

  const expected = sentByLibrary(host.jobs)
  const late = start()
  host.jobs.kill(early.id, 'SECRET', 'SECRET')
  await early.end({ status: 'killed', detail: 'SECRET' })
  await late.end()
  await expect.poll(() => expected.map(({ snapshot }) => snapshot?.value)).toContain('settled')
  await expect.poll(received).toHaveLength(expected.length)
  const all = await received()
  expect(all.map(timeless)).toEqual(expected.map(timeless))
  expect(all.flatMap(({ name }) => name ?? [])).toEqual(['registry', 'owner-0', 'job-0', 'job-1'])
  expect(new Set(all.map(({ rootId }) => rootId))).toEqual(new Set([all[0].sessionId]))
  expect(JSON.stringify(all)).not.toMatch(/SECRET|secret/)
})
