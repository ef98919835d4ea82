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
