import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { textsOf, useBrowser } from '../../support/browser.ts'
import { journalled } from '../../support/history.ts'
import { numberedRowsIn, press, ROWS, rowsIn, screenOf, serve } from '../../support/page.ts'
import { registry } from '../../support/producer.ts'

const openPage = useBrowser()

async function watched(output, { host = journalled({ keepOutput: true }), ...options } = {}) {
  const job = host.start()
  job.append(output)
  return { job, page: await openPage((await serve(host)).url, options) }
}

const lines = (from, to) => Array.from({ length: to - from }, (_, index) => `line ${from + index}\n`).join('')

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const copied = (page) =>
  page.keyboard.press('ControlOrMeta+c').then(() => page.evaluate('navigator.clipboard.readText()'))
const topLine = async (page) => (await numberedRowsIn(page))[0][0]
const markedIn = (page) => textsOf(page, '.screen [aria-current]')
const search = (page, words) => page.getByLabel('Search the output').fill(words)
const select = (page, text) => page.getByText(text, { exact: true }).click({ clickCount: 3 })

async function goTo(page, line) {
  await page.getByLabel('Go to line').fill(String(line))
  await page.keyboard.press('Enter')
}

/** Keys scroll smoothly, so this waits until the view has come to rest. */
const scrollBy = async (page, key) => {
  const before = await topLine(page)
  await page.locator('.screen').press(key)
  await expect.poll(() => topLine(page)).not.toBe(before)
  let last
  await expect.poll(async () => last === (last = await topLine(page)), { interval: 200 }).toBe(true)
  return last
}

/** The page has drawn a log of so many lines, whether or not it holds the last of them. */
async function heardOf(page, totalLines) {
  const hasAll = async (response) =>
    response.url().includes('/lines') && (await response.json()).totalLines >= totalLines
  // It asks again only when it has taken in an answer.
  for (let answers = 0; answers < 3; answers++) await page.waitForResponse(hasAll)
}

/** Stands in for the server's lines, for a log that would take too long to print. */
async function withLines(page, { numbers, gaps = [], most = Infinity, totalLines = numbers.at(-1) }) {
  await page.route('**/lines?*', (route) => {
    const { count, from, before = Infinity } = Object.fromEntries(new URL(route.request().url()).searchParams)
    const length = Math.min(most, count)
    const some = from
      ? numbers.filter((number) => number >= from).slice(0, length)
      : numbers.filter((number) => number < before).slice(-length)
    const lines = some.map((number) => ({ number, text: `at ${number}` }))
    return route.fulfill({ json: { lines, gaps, totalLines, size: 1, isOpen: false } })
  })
  await page.reload()
  await screenOf(page).toContain(`at ${numbers.at(-1)}`)
}

const range = (first, length) => Array.from({ length }, (_, index) => first + index)

test('a progress bar is one line that redraws, however it is drawn, cut or wrapped', async () => {
  const { job, page } = await watched('start\r\n10%\r20%', { viewport: { width: 700, height: 800 } })
  await screenOf(page).toEqual(['start', '20%'])
  job.append(`\x1b[2K\x1b[1G${'#'.repeat(150)}\x1b[`)
  await screenOf(page).toEqual(['start', '#'.repeat(150)])
  job.append('2K\r90%')
  await screenOf(page).toEqual(['start', '90%'])
  job.append('\nlayer a: 1\nlayer b: 1\nlayer c: 1\n')
  await screenOf(page).toContain('layer c: 1')
  job.append('\x1b[3A\x1b[Jlayer a: 2\nlayer b: 2\n')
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
  // Rows that one line of the output has drawn share its number, and so its row.
  const seen = async () => (await rowsIn(page)).join(' ')
  await expect.poll(seen).toBe(`start ${frame(3).join(' ')} end`)
})

test('a sequence that never ends hides no other line', async () => {
  const { page } = await watched('binary \x1b]0;no end\nerror')
  await screenOf(page).toEqual([expect.stringMatching(/^binary/), 'error'])
})

test('lines have their numbers, which a copy leaves out', async () => {
  const { page } = await watched('one\n\n\x1b[1;31mthree\x1b[0m\tand\x1b[4:3m more\n', CLIPBOARD)
  await expect
    .poll(() => numberedRowsIn(page))
    .toEqual([
      [1, 'one'],
      [2, ''],
      [3, 'three\tand more'],
    ])
  expect(
    await page
      .locator(ROWS)
      .last()
      .evaluate((row) => getComputedStyle(row, '::before').content),
  ).toBe('"3"')
  await page.locator('.screen').press('ControlOrMeta+a')
  expect((await copied(page)).trimEnd()).toBe('one\n\nthree\tand more')
})

test.each([
  ['its end', () => {}],
  ['its start', (page) => press(page, 'Start').then(() => screenOf(page).toContain('line 0'))],
])('from %s, all of a live log of 10,000 lines can be selected, and stays so', async (_name, move) => {
  const { job, page } = await watched(lines(0, 10_000), CLIPBOARD)
  await screenOf(page).toContain('line 9999')
  await move(page)
  const before = await rowsIn(page)
  await page.locator('.screen').press('ControlOrMeta+a')
  await page.getByRole('slider').waitFor({ state: 'detached' })
  expect(`${(await copied(page)).trimEnd()}\n` === lines(0, 10_000)).toBe(true)
  job.append('more\n')
  await heardOf(page, 10_001)
  expect((await copied(page)).startsWith(lines(0, 10_000).trimEnd())).toBe(true)
  expect((await rowsIn(page)).slice(0, before.length)).toEqual(before)
})

test('a line with a tab and colours in it is found when it is copied and pasted', async () => {
  const { page } = await watched(`${lines(0, 50)}\x1b[31mFAIL\x1b[0m\tcart (0.1s)\nFAIL cart\n`, CLIPBOARD)
  await page.locator(ROWS, { hasText: '0.1s' }).click({ clickCount: 3 })
  for (const key of 'cfv') await page.keyboard.press(`ControlOrMeta+${key}`)
  await textsOf(page, '.found').toEqual(['1 line'])
  await markedIn(page).toEqual(['FAIL\tcart (0.1s)'])
  await textsOf(page, 'mark').toEqual(['FAIL', '\tcart (0.1s)'])
})

test('it goes to a line by its number, or to the last if there are fewer', async () => {
  const { page } = await watched(lines(1, 20_001))
  for (const [typed, line] of [
    ['12,345', 12_345],
    [1, 1],
    [99_999, 20_000],
  ]) {
    await goTo(page, typed)
    await markedIn(page).toEqual([`line ${line}`])
    expect(await numberedRowsIn(page)).toContainEqual([line, `line ${line}`])
  }
  await goTo(page, 'x')
  await page.getByText('Type a line number').waitFor()
})

test('a gap of millions of lines is one row, and takes none of the slider', async () => {
  const { page } = await watched('')
  const gaps = [{ afterLine: 5000, bytes: 4_000_000_000, lines: 99_990_000 }]
  await withLines(page, { numbers: [...range(1, 5000), ...range(99_995_001, 5000)], gaps })
  await goTo(page, 99_000_000)
  await markedIn(page).toEqual(['at 99995001'])
  await goTo(page, 6000)
  await markedIn(page).toEqual(['at 5000'])
  expect((await rowsIn(page)).slice(3, 6)).toEqual([
    'at 5000',
    '[4000000000 bytes of output were dropped here]',
    'at 99995001',
  ])
  await page.getByLabel('Place in the log').fill('0.75')
  await expect.poll(() => topLine(page)).toBe(99_997_500)
})

test('short answers are not taken for the ends of the log', async () => {
  const { page } = await watched('')
  await withLines(page, { numbers: range(3, 300), most: 7 })
  await page.locator('.screen').hover()
  await expect.poll(() => page.mouse.wheel(0, -5000).then(() => topLine(page))).toBe(3)
  await page.getByRole('slider').waitFor({ state: 'detached' })
  expect(await page.locator(ROWS).count()).toBe(300)
})

test('a log whose last lines were erased is still known to be whole', async () => {
  const { page } = await watched('')
  await withLines(page, { numbers: [...range(1, 9), ...range(12, 600)], totalLines: 620 })
  await goTo(page, 10)
  await markedIn(page).toEqual(['at 9'])
  expect(await page.getByRole('slider').count()).toBe(0)
})

test('a hidden tab asks for nothing, and catches up when it is shown', async () => {
  const { job, page } = await watched('one\n')
  await search(page, 'two')
  await textsOf(page, '.found').toEqual(['No match'])
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  let requests = 0
  page.on('request', () => requests++)
  await setHidden(true)
  // What was under way may finish.
  let last
  await expect.poll(() => last === (last = requests), { interval: 1000 }).toBe(true)
  job.append('two\n')
  await page.waitForTimeout(1000)
  expect(requests).toBe(last)
  await setHidden(false)
  await screenOf(page).toEqual(['one', 'two'])
  await textsOf(page, '.found').toEqual(['1 line'])
})

test.each(['light', 'dark'])('every colour can be read in the %s theme', async (colorScheme) => {
  const codes = [
    ...[...range(30, 8), ...range(90, 8), ...range(40, 8), 7, 2, '30;42', '97;41', '38;2;0;0;200'],
    ...range(0, 256).map((index) => `38;5;${index}`),
  ]
  const { page } = await watched(codes.map((code) => `\x1b[${code}m${code}\x1b[0m `).join('\n'), {
    colorScheme,
  })
  await screenOf(page).toContain('38;5;255')
  const seen = await page.locator('.screen span').evaluateAll((spans) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
    function paint(colour, opacity = 1) {
      Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1)
      const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2)
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    }
    return spans.map((span) => {
      const { color, backgroundColor, opacity } = getComputedStyle(span)
      paint(getComputedStyle(span.closest('.screen')).backgroundColor)
      const ratio = paint(backgroundColor) / paint(color, opacity)
      return { code: span.textContent, color, contrast: Math.max(ratio, 1 / ratio) }
    })
  })
  expect(seen).toHaveLength(codes.length)
  expect(seen.filter(({ contrast }) => contrast < 4.5)).toEqual([])
  expect(new Set(seen.slice(0, 8).map(({ color }) => color)).size).toBe(8)
})

test('a search backwards through a long log misses no match', async () => {
  const marks = Array.from({ length: 24 }, (_, index) => `mark ${index}`)
  const { page } = await watched(marks.map((mark) => `${lines(0, 1000)}${mark}\n`).join(''))
  await screenOf(page).toContain('mark 23')
  await search(page, 'mark')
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
    `✓ FAIL cart\n${lines(0, 29_995)}\x1b[31mFAIL\x1b[0m cart\n  got 3\n${lines(0, 30_000)}the end\n`,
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
  await markedIn(page).toEqual(['FAIL cart'])
  expect(await numberedRowsIn(page)).toContainEqual([29_997, 'FAIL cart'])
  await press(page, 'End')
  await screenOf(page).toContain('the end')
})

test('output can colour text, but cannot wipe the log, set the title, copy, link or run', async () => {
  const attempts = [
    '\x1b]0;title\x07',
    `\x1b]52;c;${btoa('taken')}\x07`,
    '\x1b]8;;javascript:alert(1)\x07link\x1b]8;;\x07',
    '\x1b[2J\x1b[3J\x1b[H\x1bc\x1b[?1049h\x1b[?1000h',
  ]
  const { job, page } = await watched('first\n', CLIPBOARD)
  await page.evaluate(`navigator.clipboard.writeText('mine')`)
  const title = await page.title()
  job.append(`${attempts.join('')} <img src=x onerror=alert(1)>\u202e \x1b[38;2;0;0;200mblue\x1b[0m`)
  await screenOf(page).toEqual(['first', String.raw`link  <img src=x onerror=alert(1)>\u202e blue`])
  expect(await page.getByText('blue').getAttribute('style')).toContain('rgb(0, 0, 200)')
  expect([await page.title(), await page.evaluate('navigator.clipboard.readText()')]).toEqual([title, 'mine'])
  expect(await page.locator('img, .screen a').count()).toBe(0)
})

test('the view and a selection hold while more is printed than the page has room for', async () => {
  const { job, page } = await watched(`${lines(0, 100)}error: no such thing\n${lines(100, 150)}`, CLIPBOARD)
  await screenOf(page).toContain('line 149')
  await scrollBy(page, 'PageUp')
  await select(page, 'error: no such thing')
  const before = await rowsIn(page)
  job.append(lines(150, 60_000))
  await heardOf(page, 60_000)
  expect((await copied(page)).trim()).toBe('error: no such thing')
  expect(await rowsIn(page)).toEqual(before)
  expect(await page.locator(ROWS).count()).toBeLessThanOrEqual(3000)
  await press(page, 'Follow')
  await screenOf(page).toContain('line 59999')
  job.append('more\n')
  await screenOf(page).toContain('more')
})

test.each([
  ['a selection', (page) => select(page, 'line 98')],
  ['a search', (page) => search(page, 'line 98')],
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
    // The next row may show in the margin below.
    expect((await rowsIn(page)).slice(0, before.length)).toEqual(before)
    await page.locator('.screen').hover()
    await expect
      .poll(() => page.mouse.wheel(0, 2000).then(() => rowsIn(page)))
      .toContain('error: out of disk')
    await textsOf(page, '.more-below').toEqual([])
  },
)

test('scrolling up stops the following, and scrolling to the end begins it again', async () => {
  const { job, page } = await watched(lines(1, 201))
  await screenOf(page).toContain('line 200')
  const top = await scrollBy(page, 'ArrowUp')
  job.append('\x1b[1A\x1b[2Kredrawn\n')
  await page.getByText('redrawn').waitFor({ state: 'attached' })
  expect(await topLine(page)).toBe(top)
  await scrollBy(page, 'PageDown')
  await page.getByRole('button', { name: 'End' }).waitFor()
  job.append(lines(201, 301))
  await screenOf(page).toContain('line 300')
})

test('the count of a search follows the output, and leaves out what was drawn over', async () => {
  const { job, page } = await watched('error?\rfine!!\n')
  await screenOf(page).toEqual(['fine!!'])
  await search(page, 'error')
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
  await screenOf(page).toEqual(['start', `${line}-end`])
  expect(await page.locator('.screen').evaluate((screen) => screen.scrollWidth - screen.clientWidth)).toBe(0)
})

test.each([
  [3000, 'x'],
  [30_000, '测'],
])('a resize keeps the place and the selection among %i lines of %s that wrap', async (count, filler) => {
  const middle = count / 2
  const output = lines(0, count).replace(/(\d+)\n/g, `$1 ${filler.repeat(100)} end-$1.\n`)
  const { page } = await watched(output, CLIPBOARD)
  async function resize(width, height) {
    await page.setViewportSize({ width, height })
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  }
  await screenOf(page).toContainEqual(expect.stringContaining(`end-${count - 1}.`))
  await resize(900, 600)
  await screenOf(page).toContainEqual(expect.stringContaining(`end-${count - 1}.`))

  await search(page, `end-${middle}.`)
  await page.locator('mark').selectText()
  const top = await topLine(page)
  await resize(611, 800)
  expect([await topLine(page), await copied(page)]).toEqual([top, `end-${middle}.`])

  const before = await scrollBy(page, 'PageUp')
  await resize(1440, 900)
  // The top line may have had only its last pixels in view.
  expect(await topLine(page)).toBeOneOf([before - 1, before, before + 1])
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

  // Far enough each way to leave the stretch that the page held, with no jump on the way.
  const top = () => topLine(page)
  for (const step of [...Array(24).fill(-150), ...Array(24).fill(150)]) {
    const from = await top()
    // A reader's scroll stops at the end of what is held until more has come.
    await page.locator(`[data-line="${from + step}"]`).waitFor({ state: 'attached' })
    await page.locator(`[data-line="${from + step + 120}"]`).waitFor({ state: 'attached' })
    await page
      .locator('.screen')
      .evaluate((screen, step) => screen.scrollBy(0, step * screen.firstChild.offsetHeight), step)
    await expect.poll(top).toBe(from + step)
  }
  expect(await page.locator(ROWS).count()).toBeLessThanOrEqual(3000)
  await page.locator('.screen').focus()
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
  await search(page, 'needle')
  await expect.poll(async () => (await rowsIn(page)).join('')).toContain(' needle ')
  await textsOf(page, 'mark').toEqual(['needle'])
  const [mark, screen] = await Promise.all(
    ['mark', '.screen'].map((part) => page.locator(part).boundingBox()),
  )
  expect(mark.y).toBeLessThan(screen.y + screen.height)
})

test('with no journal it shows what is in memory, says what is lost, and ends with the result', async () => {
  const { job, page } = await watched(`${'x'.repeat(95)}kept\n`, { host: registry({ retainBytes: 5 }) })
  await job.end({ status: 'completed', result: 'the answer' })
  await screenOf(page).toEqual([expect.stringContaining('95'), 'kept', 'the answer'])
  await search(page, 'xxx')
  await textsOf(page, '.found').toEqual(['No match in what is kept'])
})

test('an empty log says whether more may come', async () => {
  const host = journalled({ keepOutput: true })
  const { job, page } = await watched('', { host })
  await textsOf(page, '.output .empty').toEqual(['No output yet.'])
  await job.end()
  await textsOf(page, '.output .empty').toEqual(['No output.'])
  host.jobs.read(job.id)
  await page.reload()
  await textsOf(page, '.output .empty').toEqual(['No output.'])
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
