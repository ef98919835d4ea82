import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../../package.json' with { type: 'json' }
import { dshPlugin } from '../../../scripts/harness/install.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { fileIn } from '../../support/history.ts'
import { boot, headless, heldUntil, installedHome, webSession } from '../../support/real-harness.ts'

const openPage = useBrowser()

const history = async (home, profile) =>
  JSON.parse(await dshPlugin(home, profile, 'exec', 'dsh-jobs-xstate', 'history', '--json'))

test('the command gives the version that is installed', async () => {
  const printed = await dshPlugin(installedHome('web'), 'web', 'exec', 'dsh-jobs-xstate', '--version')
  expect(printed.trim()).toBe(manifest.version)
})

test('a normal exit records the job that it stopped', async () => {
  const { home, model, harness } = await headless()
  await model.startJob('echo hi')
  await model.call('job_output', { job_id: jobId(1), wait: true })
  await model.startJob('sleep 600')
  await model.say('done')
  expect([await harness.exited, harness.output.stderr]).toEqual([0, ''])
  expect(await history(home, 'headless')).toMatchObject([
    { id: jobId(2), label: 'sleep 600', status: 'killed', cause: 'teardown', unread: true },
    { id: jobId(1), status: 'completed', detail: 'exit code: 0', unread: false },
  ])
})

test('after a kill -9 the job reads as interrupted: in the command, in /jobs and on the page', async () => {
  const { home, model, harness } = await webSession()
  await model.startJob('sleep 10')
  await model.say('done')
  await new Promise((resolve) => setTimeout(resolve, 1000))
  await harness.stop('SIGKILL')
  const [record] = await history(home, 'web')
  expect([record.status, record.owner, record.finishedAt]).toEqual(['interrupted', 'one', undefined])

  const web = await connect((await boot(home, 'web')).harness)
  await web.createSession('two')
  expect((await web.command('one', '/jobs')).text).toMatch(/\n\w+-1 \[interrupted, started .*\] sleep 10/)
  expect((await web.command('two', '/jobs')).text).not.toContain('interrupted')
  const page = await openPage(/http\S+/.exec((await web.command('two', '/jobs inspect')).text)[0])
  await page.getByRole('button', { name: 'History' }).click()
  await page.getByText('This chat has no job history.').waitFor()
  await page.getByRole('button', { name: 'All chats' }).click()
  await textsOf(page, '.job .meta b').toEqual(['interrupted'])
})

test('two harnesses at once share the file, each with its own first job', async () => {
  const home = installedHome('headless')
  const first = await boot(home, 'headless')
  await first.model.startJob(heldUntil('first'))
  const second = await boot(home, 'headless')
  await second.model.startJob(heldUntil('second'))
  const summary = async () => (await history(home, 'headless')).map(({ id, status }) => `${id} ${status}`)
  expect(await summary()).toEqual(Array(2).fill(`${jobId(1)} running`))
  await first.model.say('done')
  await first.harness.exited
  expect(await summary()).toEqual([`${jobId(1)} running`, `${jobId(1)} killed`])
})

test('a corrupt file is one visible warning, and jobs run', async () => {
  const home = installedHome('headless')
  mkdirSync(dirname(fileIn(home)))
  writeFileSync(fileIn(home), 'garbage '.repeat(100))
  const { model, harness } = await boot(home, 'headless')
  await model.startJob('sleep 0.2; echo hi')
  expect((await model.call('job_output', { job_id: jobId(1), wait: true }))[0]).toContain('status: completed')
  expect(harness.output.stderr.match(/cannot record job history/g)).toHaveLength(1)
})
