import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { launchChromium } from '../../scripts/harness/chromium.ts'

/** Returns a function that opens a page. The test fails if the page throws or loads from another origin. */
export function useBrowser() {
  let browser
  beforeAll(async () => void (browser = await launchChromium(inject('chromium'))))
  afterAll(() => browser.close())
  return async (url, options) => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options })
    const page = await context.newPage()
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on(
      'request',
      (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
    )
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    await page.goto(url)
    return page
  }
}

export const textsOf = (page, selector) => expect.poll(() => page.locator(selector).allTextContents())
