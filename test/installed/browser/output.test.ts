import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { journalled } from '../../support/history.ts'
import { press, ROWS, rowsIn, screenOf, serve } from '../../support/page.ts'
import { registry } from '../../support/producer.ts'

const openPage = useBrowser()

async function watched(output, { host = journalled({ keepOutput: true }), ...options } = {}) {
  const job = host.start()
  job.append(output)
  return { job, page: await openPage((await serve(host)).url, options) }
}

const lines = (from, to) => Array.from({ length: to - from }, (_, index) => `line ${from + index}\n`).join('')

test('a progress bar is one line that redraws, however it is drawn, cut or wrapped', async () => {
  const { job, page } = await watched('start\r\n10%\r20%', { viewport: { width: 700, height: 800 } })
  await screenOf(page).toEqual(['start', '20%'])
  job.append(`\x1b[2K\x1b[1G${'#'.repeat(150)}\x1b[`)
  await screenOf(page).toHaveLength(3)
  job.append('2K\r90%')
  await screenOf(page).toEqual(['start', '90%'])
  job.append('\nlayer a: 1\nlayer b: 1\n\x1b[2A\x1b[Jlayer a: 2\nlayer b: 2\n')
  await screenOf(page).toEqual(['start', '90%', 'layer a: 2', 'layer b: 2'])
})

test('UTF-16 with CRLF keeps its letters', async () => {
  const { page } = await watched(Buffer.from('one\r\ntwo\r\n', 'utf16le').toString())
  await screenOf(page).toEqual(['one', 'two'])
})

test.each([
  ['up, then each line anew', (lines) => `\x1b[3A${lines.map((line) => `\x1b[2K${line}\n`).join('')}`],
  ['erasing upwards', (lines) => `${'\x1b[2K\x1b[1A'.repeat(3)}\x1b[2K\x1b[G${lines.join('\n')}\n`],
  [
    'to one line and back',
    (lines) => lines.map((line, at) => `\x1b[${3 - at}A\x1b[2K\r${line}\r\x1b[${3 - at}B`).join(''),
  ],
])('several wrapped lines redraw in place: %s', async (_, redraw) => {
  const frame = (step) => ['a', 'b', 'c'].map((layer) => `${layer.repeat(100)} ${step}`)
  const output = `start\n${frame(1).join('\n')}\n${redraw(frame(2))}${redraw(frame(3))}end`
  const { page } = await watched(output, { viewport: { width: 700, height: 800 } })
  await expect.poll(async () => (await rowsIn(page)).join('')).toBe(`start${frame(3).join('')}end`)
})

test('a sequence that never ends hides only its line, and an emoji takes two cells', async () => {
  const { page } = await watched('binary \x1b]0;no end\n🎉x\x1b[4Gy\nerror')
  await screenOf(page).toEqual(['binary', '🎉xy', 'error'])
})

test('a search backwards through a long log misses no match', async () => {
  const marks = Array.from({ length: 24 }, (_, index) => `mark ${index}`)
  const { page } = await watched(marks.map((mark) => `${lines(0, 1000)}${mark}\n`).join(''))
  await screenOf(page).toContain('mark 23')
  await page.getByLabel('Search the output').fill('mark')
  await screenOf(page).toContain('mark 0')
  for (const mark of marks.toReversed()) {
    await page.keyboard.press('Shift+Enter')
    await screenOf(page).toContain(mark)
  }
})

test('a failed job opens on its first error, with the rest below, and one that fails in view stays put', async () => {
  const host = journalled({ keepOutput: true })
  const job = host.start()
  job.append(
    `✓ fail cart\n${lines(0, 29_995)}\x1b[31mFAIL\x1b[0m cart\n  got 3\n${lines(0, 30_000)}the end\n`,
  )
  const { url } = await serve(host)
  const watching = await openPage(url)
  await screenOf(watching).toContain('the end')
  await job.end({ status: 'failed' })
  await watching.getByRole('button', { name: 'First error' }).waitFor()
  expect(await rowsIn(watching)).toContain('the end')
  await press(watching, 'First error')
  await screenOf(watching).toContain('FAIL cart')

  const page = await openPage(url)
  await expect
    .poll(async () => (await rowsIn(page)).slice(2, 6))
    .toEqual(['line 29994', 'FAIL cart', '  got 3', 'line 0'])
  await press(page, 'End')
  await screenOf(page).toContain('the end')
})

test('output can colour text, but cannot wipe the log, set the title, copy, link or run', async () => {
  const attempts = [
    '\x1b]0;title\x07',
    `\x1b]52;c;${btoa('taken')}\x07`,
    '\x1b]8;;javascript:alert(1)\x07link\x1b]8;;\x07',
    '\x1b[2J\x1b[3J\x1b[H\x1bc\x1b[?1049h\x1b[?1000h',
    '!\x1b[999999999b',
  ]
  const { job, page } = await watched('first\n', { permissions: ['clipboard-read', 'clipboard-write'] })
  await page.evaluate(`navigator.clipboard.writeText('mine')`)
  const title = await page.title()
  job.append(`${attempts.join('')} <img src=x onerror=alert(1)>\u202e \x1b[38;2;0;0;200mblue\x1b[0m`)
  await screenOf(page).toEqual(['first', String.raw`link! <img src=x onerror=alert(1)>\u202e blue`])
  expect(await page.getByText('blue').evaluate((span) => getComputedStyle(span).color)).toBe('rgb(0, 0, 200)')
  expect([await page.title(), await page.evaluate('navigator.clipboard.readText()')]).toEqual([title, 'mine'])
  expect(await page.locator('img, .xterm a, [class*=xterm-underline]').count()).toBe(0)
})

test('the view and a selection hold while more is printed than the terminal has room for', async () => {
  const { job, page } = await watched(`${lines(0, 100)}error: no such thing\n${lines(100, 150)}`, {
    permissions: ['clipboard-read'],
  })
  await screenOf(page).toContain('line 149')
  await page.locator('.screen').click()
  await page.keyboard.press('PageUp')
  await page.locator(ROWS, { hasText: 'error' }).click({ clickCount: 3, force: true })
  const before = await rowsIn(page)
  const loaded = page.waitForResponse(async (response) => (await response.text()).includes('line 59999'))
  job.append(lines(150, 60_000))
  await loaded
  // It is there once the page has taken in more than the terminal holds.
  await page.getByRole('slider').waitFor()
  await page.keyboard.press('ControlOrMeta+c')
  expect((await page.evaluate('navigator.clipboard.readText()')).trim()).toBe('error: no such thing')
  expect(await rowsIn(page)).toEqual(before)
  await press(page, 'Follow')
  await screenOf(page).toContain('line 59999')
  job.append('more\n')
  await screenOf(page).toContain('more')
})

test.each([
  ['a selection', (page) => page.locator(ROWS, { hasText: 'line 98' }).click({ clickCount: 3, force: true })],
  ['a search', (page) => page.getByLabel('Search the output').fill('line 98')],
])(
  '%s on the last screen holds the view, and what the job prints as it fails is below it',
  async (_name, hold) => {
    const { job, page } = await watched(lines(0, 100))
    await screenOf(page).toContain('line 99')
    await hold(page)
    await page.getByRole('button', { name: 'Follow' }).waitFor()
    const before = await rowsIn(page)
    job.append(`${lines(100, 200)}error: out of disk\n`)
    await job.end({ status: 'failed' })
    for (const name of ['First error', 'More below']) await page.getByRole('button', { name }).waitFor()
    // The cursor's row was empty.
    await screenOf(page).toEqual([...before, 'line 100'])
    await page.locator('.screen').hover()
    await expect
      .poll(() => page.mouse.wheel(0, 2000).then(() => rowsIn(page)))
      .toContain('error: out of disk')
    await textsOf(page, '.more-below').toEqual([])
  },
)

test('the count of a search follows the output, and leaves out what was drawn over', async () => {
  const { job, page } = await watched('error?\rfine!!\n')
  await screenOf(page).toEqual(['fine!!'])
  await page.getByLabel('Search the output').fill('error')
  await textsOf(page, '.found').toEqual(['No match'])
  job.append('error: one\nerror?\rfine!!\n')
  await textsOf(page, '.found').toEqual(['1 line'])
  job.append(`${lines(0, 2000)}ERROR: two\n`)
  await textsOf(page, '.found').toEqual(['2 lines'])
  await page.keyboard.press('Enter')
  await screenOf(page).toContain('error: one')
})

test('in a narrower window a line that has not ended is whole, and goes on', async () => {
  const line = Array.from({ length: 30 }, (_, index) => `w${index}`).join('-')
  const { job, page } = await watched(`start\n${line}`)
  await screenOf(page).toEqual(['start', line])
  await page.setViewportSize({ width: 600, height: 900 })
  job.append('-end')
  await screenOf(page).toHaveLength(3)
  await expect.poll(async () => (await rowsIn(page)).join('')).toBe(`start${line}-end`)
})

test.each([
  [3000, 'x'],
  [30_000, '测'],
])('a resize keeps the place and the selection among %i lines of %s that wrap', async (count, filler) => {
  const middle = count / 2
  const output = lines(0, count).replace(/(\d+)\n/g, `$1 ${filler.repeat(100)} end-$1.\n`)
  const { page } = await watched(output, { permissions: ['clipboard-read', 'clipboard-write'] })
  await page.getByLabel('Search the output').fill(`end-${middle}.`)
  await expect.poll(async () => (await rowsIn(page)).join('')).toContain(`end-${middle}.`)
  async function resize(width, height) {
    // A scroll may be filling the next pane, whose arrival would pass for the resize's.
    await page.locator('.pane.is-unready').waitFor({ state: 'detached' })
    const pane = await page.locator('.pane:not(.is-unready)').elementHandle()
    await page.setViewportSize({ width, height })
    await pane.waitForElementState('hidden')
  }
  await page.locator('.pane:not(.is-unready) textarea').focus()
  await resize(611, 600)
  await expect.poll(async () => (await rowsIn(page)).join('')).toContain(`end-${middle}.`)
  await page.keyboard.press('ControlOrMeta+c')
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(`end-${middle}.`)

  await page.locator('.screen').click()
  await page.keyboard.press('PageUp')
  await expect.poll(async () => (await rowsIn(page)).join('')).not.toContain(`end-${middle}.`)
  const firstLine = async () => Number(/line (\d+)/.exec((await rowsIn(page)).join(''))[1])
  const before = await firstLine()
  await resize(1440, 900)
  // The top row was in the middle of a line, which may now begin in it.
  await expect.poll(firstLine).toBeOneOf([before - 1, before])
})

test('all of a long log can be scrolled, searched and downloaded', async () => {
  const output = `${lines(0, 10)}\x1b[31mNee\x1b[0mdle one\n${lines(10, 40_000)}needle two\n${lines(40_000, 80_000)}`
  const { page } = await watched(output, { viewport: { width: 700, height: 2000 } })
  await screenOf(page).toContain('line 79999')
  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('needle')
  await screenOf(page).toContain('Needle one')
  await textsOf(page, '.found').toEqual(['2 lines'])
  for (const [key, match] of [
    ['Enter', 'needle two'],
    ['Enter', 'Needle one'],
    ['Shift+Enter', 'needle two'],
  ]) {
    await page.keyboard.press(key)
    await screenOf(page).toContain(match)
  }

  // Far enough up to leave the stretch that the terminal was given.
  await page.locator('.screen').click()
  const top = async () => Number((await rowsIn(page))[0].slice(5))
  const height = (await rowsIn(page)).length
  for (let from = await top(); from > 27_000; from = await top()) {
    for (let pages = 0; pages < 10; pages++) await page.keyboard.press('PageUp')
    await expect.poll(() => page.keyboard.press('PageUp').then(top)).toBeLessThan(from)
    expect(await top()).toBeGreaterThan(from - 50 * height)
  }
  await page.keyboard.press('Home')
  await screenOf(page).toContain('line 0')
  await page.keyboard.press('ControlOrMeta+a')
  await page.getByText('Too long to select').waitFor()

  const slider = page.getByLabel('Place in the log')
  const { x, y, height: track } = await slider.boundingBox()
  await page.mouse.move(x + 7, y + 5)
  await page.mouse.down()
  await page.mouse.move(x + 7, y + 0.75 * track, { steps: 5 })
  await page.mouse.up()
  await expect.poll(async () => Math.abs((await top()) - 60_000)).toBeLessThan(1500)
  await press(page, 'Follow')
  await expect.poll(() => slider.inputValue()).toBe('1')

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()])
  expect(readFileSync(await download.path(), 'utf8') === output).toBe(true)
})

test('a line of megabytes can be searched', async () => {
  const { page } = await watched(`${'x'.repeat(1_500_000)} needle ${'x'.repeat(100_000)}\nend`)
  await screenOf(page).toContain('end')
  await page.getByLabel('Search the output').fill('needle')
  await expect.poll(async () => (await rowsIn(page)).join('')).toMatch(/ ?needle ?/)
})

test('with no journal it shows what is in memory, says what is lost, and ends with the result', async () => {
  const { job, page } = await watched(`${'x'.repeat(95)}kept\n`, { host: registry({ retainBytes: 5 }) })
  await job.end({ status: 'completed', result: 'the answer' })
  await screenOf(page).toEqual([expect.stringContaining('95'), 'kept', 'the answer'])
  await page.getByLabel('Search the output').fill('xxx')
  await textsOf(page, '.found').toEqual(['No match in what is kept'])
})

test.each([
  [1280, 720],
  [700, 800],
])('at %i by %i the output has most of the window', async (width, height) => {
  const { page } = await watched('text', { viewport: { width, height } })
  const screen = await page.locator('.screen').boundingBox()
  expect((screen.width * screen.height) / (width * height)).toBeGreaterThan(0.5)
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
})
