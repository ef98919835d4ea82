// The built page on a standalone registry, where a test can play any producer.
import { expect, onTestFinished } from 'vitest'

const { serveInspector } = await import(new URL('../../dist/src/inspector/server.js', import.meta.url).href)

export async function serve({ jobs, journal }, options) {
  const inspector = await serveInspector({
    monitor: jobs.monitor,
    port: 0,
    token: 'secret',
    statelyUrl: () => '',
    journal,
    ...options,
  })
  onTestFinished(() => inspector.close())
  return inspector
}

export const ROWS = '.screen > div'

/** The rows of output that are in view, each with its line number unless it marks a gap. */
export const numberedRowsIn = (page) =>
  // In one step, since the page may replace the rows between a locator's finding and its reading them.
  page.locator('body').evaluate((body, selector) => {
    const rows = [...body.querySelectorAll(selector)]
    const view = rows[0]?.parentElement.getBoundingClientRect()
    const isInView = ({ top, bottom }) => bottom > view.top + 1 && top < view.bottom - 1
    return rows
      .filter((row) => isInView(row.getBoundingClientRect()))
      .map((row) => [row.dataset.line && Number(row.dataset.line), row.textContent.trimEnd()])
  }, ROWS)

/** The text of those that are not empty. */
export const rowsIn = async (page) => (await numberedRowsIn(page)).map(([, text]) => text).filter(Boolean)

export const screenOf = (page) => expect.poll(() => rowsIn(page))

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

/** Returns the function that opens the harness's own web page on the chat whose first message was "go". */
export const openChatWith = (openPage) => async (web) => {
  const chat = await openPage(web.url)
  await chat.addLocatorHandler(chat.getByRole('button', { name: 'Continue' }), (button) => button.click())
  await chat.getByText('Ungrouped').click()
  await chat.getByText('go', { exact: true }).click()
  return chat
}
