import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { command } from '../../support/commands.ts'
import { serve } from '../../support/page.ts'
import { registry } from '../../support/producer.ts'
import { linuxTest } from '../../support/system.ts'

const openPage = useBrowser()

const chartsOf = async (host) =>
  openPage(`${(await serve(host)).url}&panel=charts`, { viewport: { width: 1280, height: 720 } })

/** Runs in the page, on the area that has the charts. */
function faultsIn(area) {
  const all = (selector) => [...area.querySelectorAll(selector)]
  const boxOf = (element) => element.getBoundingClientRect()
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  const holds = (a, b) => a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom
  const lines = all('polyline').flatMap((line) => {
    const points = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()))
    return points.slice(1).map((to, index) => {
      const [[left, right], [top, bottom]] = ['x', 'y'].map((axis) =>
        [points[index][axis], to[axis]].sort((a, b) => a - b),
      )
      return { left, right, top, bottom }
    })
  })
  return all('text').flatMap((text) => {
    const box = boxOf(text)
    const own = text.closest('.state')?.querySelector('rect')
    const others = all('text, rect:not(.final)').filter(
      (other) => other !== text && !holds(boxOf(other), box),
    )
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a
    const faults = {
      small: size < 11,
      'out of view': ![area, text.closest('svg'), own ?? area].every((outer) => holds(boxOf(outer), box)),
      'under an arrow': lines.some((line) => overlap(line, box)),
      overlapped: others.some((other) => overlap(boxOf(other), box)),
    }
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${text.textContent} is ${fault}` : []))
  })
}

test('at 1280 px every label is in view and legible, and nothing crosses it', async () => {
  const host = registry()
  host.start()
  const page = await chartsOf(host)
  await textsOf(page, '.arrow text').toEqual(expect.arrayContaining(['STOP_OVERDUE', 'hasTimer', 'CLOSE']))
  expect(await page.locator('.drawings').evaluate(faultsIn)).toEqual([])
})

test('dropped transitions are counted where they were, and the newest stays in view', async () => {
  const host = registry()
  const { id } = host.start({ onCancel() {} })
  const page = await chartsOf(host)
  await textsOf(page, '.steps code').toEqual(['STARTED'])
  for (let count = 1; count <= 40; count++) host.jobs.kill(id, undefined, `kill ${count}`)
  await textsOf(page, '.steps li:nth-child(n + 2):nth-child(-n + 4)').toEqual([
    expect.stringMatching(/kill 1$/),
    '8 earlier transitions dropped',
    expect.stringMatching(/kill 10$/),
  ])
  const { y, height } = await page.getByText('kill 40').boundingBox()
  expect(y + height).toBeLessThanOrEqual(720)
})

linuxTest("a job's changes of activity are among its transitions, in order", async () => {
  const host = registry({ quietAfterMs: false })
  const id = host.jobs.start(command('sleep 600'))
  const page = await chartsOf(host)
  await textsOf(page, '.steps li:last-child b').toEqual(['→ sleeping'])
  host.jobs.kill(id)
  await textsOf(page, '.steps li:nth-last-child(-n + 3) b').toEqual(['→ sleeping', '→ stopping', '→ killed'])
  await textsOf(page, '.steps li:first-child b').toEqual(['→ running'])
})
