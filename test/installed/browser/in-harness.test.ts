import { expect, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { inNode, jobId } from '../../../scripts/harness/shell.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { openChatWith, press, rowsIn, screenOf } from '../../support/page.ts'
import {
  answering,
  boot,
  heldUntil,
  isAnswering,
  portIn,
  release,
  webSession,
} from '../../support/real-harness.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { KILLED } from '../../support/system.ts'

const openPage = useBrowser()

const linkFrom = async (web) => /http\S+/.exec((await web.command('one', '/jobs inspect')).text)[0]

const openChat = openChatWith(openPage)

test('opened late from the chat, the page tails a job without taking its output, and stops it', async () => {
  const { web, model, harness } = await webSession()
  await model.startJob('exit 3')
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.startJob(
    [
      inNode(`console.log('\\x1b[32mgreen\\x1b[0m'); console.error('oops')`),
      heldUntil('go'),
      inNode(`console.log('later')`),
      'sleep 600',
    ].join('; '),
  )
  const page = await openPage(await linkFrom(web))

  await textsOf(page, '.owner').toEqual([`go${harness.workspace}1 of 10`])
  await textsOf(page, '.job .meta b').toEqual(['running', 'failed'])
  await press(page, 'Charts')
  await textsOf(page, ':is(.of-job, .of-owner) .current text').toEqual(['running', 'open'])
  await screenOf(page).toEqual(expect.arrayContaining(['green', 'oops']))
  release(harness, 'go')
  await screenOf(page).toContain('later')
  expect(await model.call('job_output', { job_id: jobId(2) })).toEqual([
    '\x1b[32mgreen\x1b[0m\nlater\n[stderr]\noops\n[status: running]',
  ])

  await model.say('waiting')
  await press(page, 'Stop')
  expect(await model.listen()).toEqual([
    expect.stringMatching(`\\[status: killed, ${KILLED}; stopped by the user\\]`),
  ])
  await textsOf(page, '.of-job text.taken').toEqual(['STARTED', 'KILL', 'DONE'])
  await textsOf(page, '.steps li:is(.stopping, .killed) p').toEqual([
    'Asked by the user',
    expect.stringMatching(`^${KILLED}; stopped by the user$`),
  ])
  await textsOf(page, '.capacity').toEqual(['0 of 10'])
  await press(page, 'Timeline')
  await textsOf(page, '.lane .end.killed').toHaveLength(1)
})

test("the chat draws /jobs inspect as a link to that chat's jobs, and other answers as text", async () => {
  const { web, model } = await webSession()
  await model.startJob('sleep 600 # <b>mine</b>')
  await model.say('started')
  await web.createSession('two')
  await web.prompt('two', 'another chat')
  await model.startJob('sleep 601')
  for (const line of ['/jobs', '/jobs inspect']) await web.command('one', line)

  const chat = await openChat(web)
  await chat.locator('pre', { hasText: 'sleep 600 # <b>mine</b>' }).waitFor()
  const [page] = await Promise.all([
    chat.context().waitForEvent('page'),
    chat.getByRole('link', { name: 'inspector' }).click(),
  ])
  await textsOf(page, '.job .label').toEqual(['sleep 600 # <b>mine</b>'])
  await press(page, 'All chats')
  await textsOf(page, '.owner h3').toEqual(['go', 'another chat'])
})

test("the chat shows a wait's job and condition and then its outcome, and a new chat answers /jobs", async () => {
  const { web, model, harness } = await webSession()
  await model.startJob(`${heldUntil('go')}; exit 3`)
  const answered = model.call('job_wait', { job_ids: [jobId(1)], pattern: 'passed', timeout_ms: 60_000 })
  const chat = await openChat(web)
  const request = `Job wait ${jobId(1)}, for a line matching "passed"`
  await textsOf(chat, 'summary').toEqual([`${request}in progress…`])
  release(harness, 'go')
  await answered
  await textsOf(chat, 'summary').toEqual([
    expect.stringMatching(`^${request}${jobId(1)} .* · failed, exit code: 3$`),
  ])

  await web.call('workspace.create', { path: harness.workspace })
  await chat.getByText('workspace', { exact: true }).first().waitFor()
  await chat.getByText('New Session').first().click()
  await textsOf(chat, 'summary').toEqual([])
  await chat.locator('textarea').fill('/jobs ')
  await chat.keyboard.press('Enter')
  await chat.locator('pre', { hasText: 'No background jobs.' }).waitFor()
})

test('after a slip at start-up jobs run, and stderr, /jobs and the page name it until it is corrected', async () => {
  const rows = (slip) => [{ id: 'jobs-xstate', config: { maxConcurrentJobsPerOwner: 1, ...slip } }]
  const { home, web, model, harness } = await webSession(rows({ '<b>maxRunTimeMs': 1 }))
  const fault = /invalid config on the "jobs-xstate" row: .*"<b>maxRunTimeMs".*the rest applies/
  await model.startJob('sleep 600')
  expect((await model.startJob('exit 0'))[0]).toContain('(limit: 1)')
  const answer = async () => (await web.command('one', '/jobs')).text.split('\n')
  expect([harness.output.stderr, ...(await answer())]).toEqual([
    expect.stringMatching(fault),
    expect.stringMatching(fault),
    'Background jobs: 1 live, 0 finished.',
    expect.stringContaining('running'),
  ])
  const page = await openPage(await linkFrom(web))
  await textsOf(page, '[role=alert] p').toEqual([expect.stringMatching(fault)])

  configure(home, 'web', rows())
  await textsOf(page, '[role=alert] p').toEqual([])
  expect(await answer()).toHaveLength(2)
})

test.runIf(process.platform === 'linux')(
  "a server's port and activity show; after a crash it is unknown, and the chat's new link shows it and can end it",
  async () => {
    const { web, model, harness, home } = await webSession()
    await model.startJob(
      `${answering('beat')} & ${inNode(`net.createServer().listen(0, '127.0.0.1', function () { console.log(this.address().port) })`)}`,
    )
    const page = await openPage(`${await linkFrom(web)}&panel=charts`)
    await screenOf(page).toHaveLength(1)
    const [port] = await rowsIn(page)
    const ports = [port, await portIn(harness, 'beat')].sort((a, b) => a - b).join(', ')
    await textsOf(page, '.job .remark').toEqual([expect.stringContaining(`listening on ${ports}`)])
    await textsOf(page, '.of-activity .current text').toEqual([expect.stringMatching(/working|listening/)])

    await harness.stop('SIGKILL')
    await textsOf(page, '.job .meta b').toEqual(['unknown'])
    await textsOf(page, '.current, .stop:enabled').toEqual([])
    expect(await isAnswering(harness, 'beat')).toBe(true)

    const next = await connect((await boot(home, 'web')).harness)
    await next.createSession('one')
    const history = await openPage(await linkFrom(next))
    await textsOf(history, '.scope b, .owner h3').toEqual(['go', 'go'])
    await textsOf(history, '.detail .pill').toEqual(['interrupted'])
    await screenOf(history).toEqual([port])
    await press(history, 'Stop these')
    await textsOf(history, '.notice').toEqual([expect.stringContaining('Ended')])
    expect(await isAnswering(harness, 'beat')).toBe(false)
  },
)
