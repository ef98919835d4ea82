import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { cli, journalled, written } from '../../support/history.ts'
import { press, screenOf, serve } from '../../support/page.ts'

const openPage = useBrowser()

test('a filter over 3,000 records answers as the command does, and a past job has its log and ending', async () => {
  const past = journalled({ keepOutput: true })
  for (let count = 0; count < 3000; count++) {
    const job = past.start({ label: `${count % 500 === 0 ? 'Deploy' : 'make'} ${count}` })
    if (count === 0) job.append('no route to host\n')
    await job.end({ status: 'completed', detail: `exit code: ${count % 1000 === 0 ? 7 : 0}` })
  }
  await written(past.file)
  await past.journal.close()
  const host = journalled({ file: past.file })
  const byCommand = (...flags) =>
    JSON.parse(cli('', 'history', '--json', '--file', past.file, ...flags).stdout).map(({ label }) => label)

  const page = await openPage((await serve(host)).url)
  await press(page, 'History')
  await textsOf(page, '.below span').toEqual(['1–200 of 3,000'])
  await press(page, 'Older')
  await textsOf(page, '.below span, .detail h2').toEqual(['201–400 of 3,000', 'make 2799'])
  const asked = new Set()
  page.on('request', (request) => asked.add(new URL(request.url()).searchParams.get('filter')))
  await page.getByLabel('Filter jobs').pressSequentially('^deploy')
  await textsOf(page, '.job .label').toEqual(byCommand('--grep', '^deploy'))
  await expect.poll(() => asked).toContain('^deploy')
  expect([...asked].filter(Boolean).length).toBeLessThan('^deploy'.length)
  await press(page, 'failed 3')
  await textsOf(page, '.job .label').toEqual(byCommand('--grep', '^deploy', '--failed'))

  await page.locator('.job', { hasText: 'Deploy 0' }).click()
  await page.reload()
  await screenOf(page).toEqual(['no route to host'])
  await textsOf(page, '.detail > header').toEqual([expect.stringMatching(/^failedDeploy 0exit code: 7/)])
  expect(await page.locator('.stop').count()).toBe(0)
})

test("another harness's live job is followed, and its namesake here is not stopped in its place", async () => {
  const other = journalled({ keepOutput: true })
  const host = journalled({ file: other.file })
  const [theirs] = [other.start({ label: 'theirs' }), host.start({ label: 'ours' })]
  const page = await openPage(`${(await serve(host)).url}&view=history&filter=theirs`)
  await textsOf(page, '.detail h2').toEqual(['theirs'])
  theirs.append('from afar\n')
  await screenOf(page).toEqual(['from afar'])
  expect(await page.locator('.stop').isDisabled()).toBe(true)
})

test('an address whose job has left the list opens on no other job', async () => {
  const host = journalled({ keepOutput: true })
  host.start({ label: 'dev server' })
  const build = host.start({ label: 'build' })
  build.append('built\n')
  const { url } = await serve(host)
  const page = await openPage(`${url}&show=running`)
  await textsOf(page, '.detail h2').toEqual(['build'])
  await build.end()
  await page.reload()
  await textsOf(page, '.job .label, .detail h2').toEqual(['dev server', 'build'])

  host.jobs.remove(build.id)
  await page.reload()
  await textsOf(page, '.empty, .stop').toEqual([`${build.id} is not in this list. Find it in History`])
  await press(page, 'Find it in History')
  await screenOf(page).toEqual(['built'])
  await page.goBack()
  await page.locator('.job').click()
  await textsOf(page, '.detail h2').toEqual(['dev server'])

  await page.goto(`${url}&view=history&job=never-1`)
  await textsOf(page, '.empty, .stop').toEqual(['never-1 is not in the history. '])
})
