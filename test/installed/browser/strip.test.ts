// The strip above the chat's input, in the real harness.
import { expect, test } from 'vitest'
import { inNode, jobId, SHELL } from '../../../scripts/harness/shell.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { openChatWith, press, screenOf } from '../../support/page.ts'
import {
  answering,
  boot,
  heldUntil,
  installedHome,
  isAnswering,
  portIn,
  release,
  webSession,
} from '../../support/real-harness.ts'

const openChat = openChatWith(useBrowser())

const RED = '[data-tone=failed] .jobs-status'

test('a chat without jobs has no strip, and is not polled', async () => {
  const { web, model } = await webSession()
  const chat = await openChat(web)
  let requests = 0
  chat.on('request', (request) => (requests += Number(request.url().includes('jobs-xstate/chat'))))
  await model.call(SHELL, { command: 'sleep 5', description: 'Rest' })
  await model.say('Rested.')
  await chat.getByText('Rested.').waitFor()
  expect(await chat.locator('.jobs-strip').count()).toBe(0)
  // The requests for the chat's opening and the window's focus may come after the count has begun.
  expect(requests).toBeLessThanOrEqual(2)
})

test.runIf(process.platform === 'linux')(
  'a server has its link and a failure its error, by keyboard at 700 px',
  async () => {
    const { web, model, harness } = await webSession()
    const chat = await openChat(web)
    await chat.setViewportSize({ width: 700, height: 700 })
    await model.startJob(`echo 'see http://example.com:80/'; ${answering('port')}`)
    await model.startJob(`${heldUntil('go')}; echo 'Error: <img src=x> failed'; seq 95; exit 4`)
    await model.call('job_wait', { job_ids: [jobId(2)], run_in_background: true })
    await textsOf(chat, '.jobs-row:not(.jobs-notice) summary .jobs-line').toEqual([
      'Waiting in the background',
    ])
    await model.say('waiting')
    release(harness, 'go')
    await model.listen()
    await textsOf(chat, '.jobs-row:not(.jobs-notice) summary .jobs-line').toEqual(['The wait is over'])
    await textsOf(chat, '.jobs-notice .jobs-failure').toEqual([
      expect.stringContaining('failed, exit code: 4 · Error: <img src=x> failed'),
    ])
    await textsOf(chat, RED).toEqual(['Error: <img src=x> failed'])
    await textsOf(chat, '.jobs-strip a').toEqual([`localhost:${await portIn(harness, 'port')}`])
    const fits = ({ scrollWidth, clientWidth, clientHeight }) =>
      scrollWidth <= clientWidth && clientHeight < 40
    expect(await chat.locator('.jobs-strip').evaluate(fits)).toBe(true)

    async function type(...keys) {
      for (const key of keys) await chat.keyboard.press(key)
    }
    await chat.locator('.jobs-toggle').focus()
    await type('Enter', 'Tab')
    const [page] = await Promise.all([chat.context().waitForEvent('page'), type('Enter')])
    await screenOf(page).toContain('Error: <img src=x> failed')
    await page.close()
    await type('Tab', 'Enter')
    await textsOf(chat, '.jobs-toggle:focus').toEqual(['1 job'])
    await type('Tab', 'Tab', 'Tab', 'Enter')
    await textsOf(chat, '.jobs-strip').toEqual([])
    expect(await isAnswering(harness, 'port')).toBe(false)
  },
)

test("a subagent's job is listed, in the harness's language, beside a trouble of ours", async () => {
  const { web, model } = await webSession([{ id: 'jobs-xstate', config: { maxRunTime: 1 } }])
  const chat = await openChat(web)
  await textsOf(chat, '.jobs-strip [role=status]').toEqual([expect.stringContaining('"maxRunTime"')])
  await press(chat, 'Jobs plugin')
  await press(chat, 'Dismiss')
  await textsOf(chat, '.jobs-strip').toEqual([])

  await model.call('subagent', { description: 'Serve', prompt: 'serve', run_in_background: false })
  await model.startJob('sleep 600')
  await press(chat, '1 job')
  await textsOf(chat, '.jobs-head').toEqual([expect.stringMatching(/^sleep 600subagent.*Stop$/)])
  await web.call('settings.update', { ns: 'locale', patch: { preference: 'zh' } })
  await textsOf(chat, '.jobs-toggle, .jobs-action').toEqual(['1 个后台任务', '停止'])
})

test.runIf(process.platform === 'linux')(
  'a hung job is marked, and straight after a crash what is left running',
  async () => {
    const { web, model, harness, home } = await webSession([
      { id: 'jobs-xstate', config: { quietAfterMs: 500 } },
    ])
    const chat = await openChat(web)
    await model.startJob('mkfifo lock; cat lock')
    await chat.locator('[data-tone=warning]', { hasText: 'may be hung' }).waitFor({ timeout: 60_000 })
    await model.call('job_kill', { job_id: jobId(1) })
    await model.startJob(answering('port'))
    const link = [`localhost:${await portIn(harness, 'port')}`]
    await textsOf(chat, '.jobs-strip a').toEqual(link)
    await harness.stop('SIGKILL')
    await textsOf(chat, '.jobs-strip [role=status]').toEqual([expect.stringContaining('Not connected')])

    const next = await openChat(await connect((await boot(home, 'web')).harness))
    await textsOf(next, '[data-tone=warning] :is(a, .jobs-status)').toEqual([
      ...link,
      expect.stringMatching(/^left running/),
    ])
    await press(next, '1 job')
    await next.getByRole('button', { name: /^Stop: / }).click()
    await textsOf(next, '.jobs-strip').toEqual([])
    expect(await isAnswering(harness, 'port')).toBe(false)
  },
)

test("a Code Mode program's wait has a red row too", async () => {
  const { harness, model } = await boot(installedHome('web'), 'web')
  const web = await connect(harness)
  await web.createSession('one', 'code')
  await web.prompt('one', 'go')
  const start = JSON.stringify({
    command: inNode('process.exit(3)'),
    description: 'Fail',
    run_in_background: true,
  })
  const code = `const { jobId } = await tools.${SHELL}(${start}); return tools.job_wait({ job_ids: [jobId] })`
  await model.call('run_code', { code, description: 'Run' })
  await textsOf(await openChat(web), 'summary .jobs-failure').toEqual([
    expect.stringContaining('failed, exit code'),
  ])
})
