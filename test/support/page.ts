// The built page on a standalone registry, where a test can play any producer.
import { expect, onTestFinished } from 'vitest'

const { serveInspector } = await import(new URL('../../dist/src/inspector/server.js', import.meta.url).href)

export async function serve({ jobs, journal }, options) {
  const inspector = await serveInspector(jobs.monitor, {
    port: 0,
    token: 'secret',
    statelyUrl: () => '',
    findJournal: () => journal,
    ...options,
  })
  onTestFinished(() => inspector.close())
  return inspector
}

export const ROWS = '.pane:not(.is-unready) .xterm-rows > div'

/** The rows of output that are in view and not empty. */
export const rowsIn = async (page) =>
  (await page.locator(ROWS).allTextContents()).map((row) => row.trimEnd()).filter(Boolean)

export const screenOf = (page) => expect.poll(() => rowsIn(page))

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
