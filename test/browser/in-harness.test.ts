import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../support/browser.ts'
import { heldUntil, release, webSession } from '../support/real-harness.ts'

const openPage = useBrowser()

test('opened late from the chat, the page tails a job without taking its output, and stops it', async () => {
  const { web, model, harness } = await webSession()
  await model.startJob('true')
  await model.call('job_output', { job_id: 'bash-1', wait: true })
  await model.startJob(
    `printf '\\e[32mgreen\\e[0m\\n'; echo oops >&2; ${heldUntil('go')}; echo later; sleep 600`,
  )
  const page = await openPage(/http\S+/.exec((await web.command('one', '/jobs inspect')).text)[0])

  await textsOf(page, '.owner').toEqual(['one1 of 10'])
  await textsOf(page, '.job .meta b').toEqual(['running', 'settled'])
  await textsOf(page, '.state.current text').toEqual(['running', 'open'])
  await textsOf(page, '[data-channel=stderr]').toEqual(['oops\n'])
  expect(await page.getByText('green', { exact: true }).getAttribute('style')).toContain('--ansi-green')
  release(harness, 'go')
  await textsOf(page, '[data-channel=stdout]').toEqual(['green\n', 'later\n'])
  expect(await model.call('job_output', { job_id: 'bash-2' })).toEqual([
    '\x1b[32mgreen\x1b[0m\nlater\n[stderr]\noops\n[status: running]',
  ])

  await model.say('waiting')
  await page.getByRole('button', { name: 'Stop', exact: true }).click()
  expect(await model.listen()).toEqual([
    expect.stringContaining('[status: killed, signal: SIGTERM; stopped by the user]'),
  ])
  await textsOf(page, '.of-job .arrow.taken text').toEqual(['STARTED', 'KILL', 'DONE'])
  await textsOf(page, '.steps li p').toEqual(['Asked by the user', 'signal: SIGTERM; stopped by the user'])
  await textsOf(page, '.capacity').toEqual(['0 of 10'])
  expect(await page.locator('.lane .end.killed').count()).toBe(1)
})
