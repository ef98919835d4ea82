import { expect, test } from 'vitest'
import { inNode, jobId } from '../../../scripts/harness/shell.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { heldUntil, release, webSession } from '../../support/real-harness.ts'
import { KILLED } from '../../support/system.ts'

const openPage = useBrowser()

test('opened late from the chat, the page tails a job without taking its output, and stops it', async () => {
  const { web, model, harness } = await webSession()
  await model.startJob('exit 0')
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.startJob(
    [
      inNode(`console.log('\\x1b[32mgreen\\x1b[0m'); console.error('oops')`),
      heldUntil('go'),
      inNode(`console.log('later')`),
      'sleep 600',
    ].join('; '),
  )
  const page = await openPage(/http\S+/.exec((await web.command('one', '/jobs inspect')).text)[0])

  await textsOf(page, '.owner').toEqual(['one1 of 10'])
  await textsOf(page, '.job .meta b').toEqual(['running', 'settled'])
  await textsOf(page, '.state.current text').toEqual(['running', 'open'])
  await textsOf(page, '[data-channel=stderr]').toEqual(['oops\n'])
  expect(await page.getByText('green', { exact: true }).getAttribute('style')).toContain('--ansi-green')
  release(harness, 'go')
  await textsOf(page, '[data-channel=stdout]').toEqual(['green\n', 'later\n'])
  expect(await model.call('job_output', { job_id: jobId(2) })).toEqual([
    '\x1b[32mgreen\x1b[0m\nlater\n[stderr]\noops\n[status: running]',
  ])

  await model.say('waiting')
  await page.getByRole('button', { name: 'Stop', exact: true }).click()
  expect(await model.listen()).toEqual([
    expect.stringMatching(`\\[status: killed, ${KILLED}; stopped by the user\\]`),
  ])
  await textsOf(page, '.of-job .arrow.taken text').toEqual(['STARTED', 'KILL', 'DONE'])
  await textsOf(page, '[data-arrow="running running"] text').toEqual(
    expect.arrayContaining(['TEARDOWN', 'RUNTIME_EXCEEDED']),
  )
  await textsOf(page, '.steps li p').toEqual([
    'Asked by the user',
    expect.stringMatching(`^${KILLED}; stopped by the user$`),
  ])
  await textsOf(page, '.capacity').toEqual(['0 of 10'])
  expect(await page.locator('.lane .end.killed').count()).toBe(1)
})
