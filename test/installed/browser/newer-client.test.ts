// The built browser half in a stand-in for the web client of 0.2.2 and later, written from reading its source.
// Preact stands in for React.
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'

const openPage = useBrowser()

const CLIENT = `
  import * as react from 'preact/compat'
  import * as jsx from 'preact/compat/jsx-runtime'
  const listeners = new Set()
  const byId = { one: { id: 'one' }, fork: { id: 'fork', parentId: 'one', running: true },
    child: { id: 'child', parentId: 'one', origin: 'subagent', running: true } }
  Object.assign(window, { calls: [], watched: [], drawn: [], rows: {}, jobs: [], push: () => listeners.forEach((one) => one()) })
  const services = {
    uiConversation: { events: { register: ({ kind }) => drawn.push('rows of ' + kind) } },
    jobs: {
      state: { getSnapshot: () => ({ rows }), subscribe: (one) => (listeners.add(one), () => listeners.delete(one)) },
      watchRows: (session) => (watched.push(session), () => {}),
    },
    connection: { rpc: { async call(channel, endpoint) {
      calls.push(channel + '/' + endpoint)
      return { ok: true, value: { answer: { jobs, troubles: [], isChanging: false } } }
    } } },
  }
  function register({ name, key, id }, View) {
    if (key === window.takenKey) throw new Error('taken')
    drawn.push(key ?? id)
    if (id) react.render(react.createElement(View, { sessionId: 'one', useSessions: (select) => select({ byId }) }), document.body)
  }
  const client = {
    ...services,
    get: (name) => services[name],
    inject: ([name], use) => name in services && use(client),
    effect: (begin) => begin(),
    on: () => () => {},
    slots: { inject: (name, use) => name !== window.missingSlot && use(), register },
  }
  window.__ModuleLoader__ = { load: ({ factory }) => factory((name) => (name === 'react' ? react : jsx)).apply(client) }`

async function openClient(settings) {
  const { outputFiles } = await build({
    stdin: { contents: CLIENT, resolveDir: '.' },
    bundle: true,
    write: false,
  })
  const page = await openPage('about:blank')
  await page.evaluate((given) => Object.assign(globalThis, given), { takenKey: '', ...settings })
  await page.addScriptTag({ content: outputFiles[0].text })
  await page.addScriptTag({ path: 'dist/src/chat/index.js' })
  return page
}

test("the strip asks on the shared channel, once, and again when the stock list has a subagent's job", async () => {
  const page = await openClient()
  await expect
    .poll(() => page.evaluate('[calls, watched]'))
    .toEqual([['/api/jobs-xstate/chat'], ['one', 'child']])
  await page.evaluate(`jobs = [{ id: 'bash-1', runId: 'r', label: 'make', state: 'running', addresses: [], duration: '1s' }]
    rows = { child: [{ id: 'bash-1', status: 'running' }] }
    push()`)
  await textsOf(page, '.jobs-chip').toEqual(['makerunning for 1s'])
})

test('without the slot above the input, and with one key taken, the rest is still drawn', async () => {
  const page = await openClient({ missingSlot: 'conversation.input.dock', takenKey: 'jobs-command-input' })
  expect(await page.evaluate('[drawn, calls]')).toEqual([
    ['jobs', 'job_wait', 'job_log', 'jobs-notice', 'rows of jobs-notice'],
    [],
  ])
})
