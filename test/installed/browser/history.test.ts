import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { cli, execute, journalled, written } from '../../support/history.ts'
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

test('a cleared filter leads to the chosen job, Newer leads back, and no page turns by itself or outlives its filter', async () => {
  const host = journalled()
  for (let count = 0; count < 250; count++) await host.start({ label: `make ${count}` }).end()
  const inspector = await serve(host)
  const page = await openPage(`${inspector.url}&view=history&filter=make+7$`)
  await textsOf(page, '.detail h2').toEqual(['make 7'])
  await page.getByLabel('Filter jobs').fill('')
  await textsOf(page, '.below span, .detail h2').toEqual(['201–250 of 250', 'make 7'])
  await expect.poll(() => page.locator('[aria-selected=true]').boundingBox()).toSatisfy(({ y }) => y < 900)
  await press(page, 'Newer')
  await textsOf(page, '.below span, .detail h2').toEqual(['1–200 of 250', 'make 249'])

  await page.getByRole('listbox').press('End')
  await textsOf(page, '.detail h2').toEqual(['make 50'])
  host.start()
  await textsOf(page, '.below span, .detail h2').toEqual(['1–200 of 251', 'make 50'])

  await inspector.close()
  await page.getByLabel('Filter jobs').fill('other')
  await textsOf(page, '.job, aside .empty').toEqual(['Not connected.'])
})

test('the time filter keeps the jobs that ran at some time in it, and says when it is back to front', async () => {
  const { start, file } = journalled({ maxAgeDays: false })
  const hoursAgo = (hours) => Date.now() - hours * 3_600_000
  const lastNightAt = (hour) => new Date().setHours(hour - 24, 0, 0, 0)
  const spans = {
    old: [hoursAgo(100), hoursAgo(99)],
    afternoon: [lastNightAt(15), lastNightAt(16)],
    evening: [lastNightAt(17), lastNightAt(19)],
  }
  for (const [label, [from, to]] of Object.entries(spans)) {
    await start({ label }).end()
    execute(file, `UPDATE jobs SET started_at = ${from}, finished_at = ${to} WHERE label = '${label}'`)
  }
  start({ label: 'server' })
  execute(file, `UPDATE jobs SET started_at = ${hoursAgo(200)} WHERE label = 'server'`)
  const page = await openPage(`${(await serve(journalled({ file }))).url}&view=history`)
  const choose = (label) => page.getByLabel('Filter by time').selectOption({ label })
  await choose('Last hour')
  await textsOf(page, '.job .label').toEqual(['server'])
  await choose('Last 7 days')
  await textsOf(page, '.job .label').toEqual(['evening', 'afternoon', 'old', 'server'])
  await choose('Last night, or other times')
  await page.reload()
  await textsOf(page, '.job .label').toEqual(['evening', 'server'])
  execute(file, `UPDATE jobs SET process_start = 'gone' WHERE label = 'server'`)
  await textsOf(page, '.job.interrupted .label').toEqual(['server'])
  await page.getByLabel('To', { exact: true }).fill('2020-01-01T00:00')
  await textsOf(page, 'aside .empty').toEqual(['The start time is after the end time.'])
})

test("the chat's name stays in view as History scrolls, and a slow filter or Stop shows that it is under way", async () => {
  const host = journalled({ keepOutput: true })
  for (const owner of ['ann', 'bob'])
    for (let count = 0; count < 40; count++) await host.start({ label: `make ${count}`, owner }).end()
  host.start({ label: 'serve', owner: 'bob', onCancel() {} })
  const page = await openPage(`${(await serve(host)).url}&view=history`)
  await textsOf(page, '.detail h2').toEqual(['serve'])
  const nameAtTop = (scrollTop) =>
    page.locator('.virtual-list[role=listbox]').evaluate((list, scrollTop) => {
      list.scrollTop = scrollTop
      const { left, top } = list.getBoundingClientRect()
      return list.ownerDocument.elementFromPoint(left + 30, top + 12).closest('.owner')?.textContent
    }, scrollTop)
  await expect.poll(() => nameAtTop(1000)).toBe('bob')
  await expect.poll(() => nameAtTop(3500)).toBe('ann')

  const slow = Promise.withResolvers()
  await page.route(/\/(history|stop)\?/, (route) => slow.promise.then(() => route.continue()))
  await press(page, 'Stop')
  await press(page, 'running 1')
  await textsOf(page, '.stop:disabled, aside [role=status]').toEqual(['Loading…', 'Stopping…'])
  slow.resolve()
  await textsOf(page, '.stop:disabled, aside [role=status]').toEqual([])
})
