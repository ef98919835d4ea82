import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import inspectorRow from '../../src/inspector/index.ts'
import { simulatedHost } from '../support/simulated-host.ts'

/** Gives the function that asks for news, as one tab of the page does. */
function tabOn(link) {
  let tab = ''
  return async () => {
    const news = await (await fetch(link.replace('/?', `/news?tab=${tab}&`))).json()
    tab = news.tab
    return news.update
  }
}

test('edits move the server only when they must, and a port that is taken leaves it where it is', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const { ctx } = await simulatedHost(CallbackJobs)
  const { fiber } = (await ctx.plugin(inspectorRow, {})).ctx
  onTestFinished(() => (printed.mockRestore(), fiber.dispose()))
  async function lineAfter(config) {
    printed.mockClear()
    fiber.update(config)
    await expect.poll(() => printed).toHaveBeenCalledOnce()
    return printed.mock.lastCall[0]
  }

  const [link] = /http\S+/.exec(await lineAfter({ enabled: 'yes' }))
  const update = tabOn(link)
  await update()
  fiber.update({ enabled: true, statelyUrl: 'http://127.0.0.1/elsewhere' })
  await expect.poll(update).toMatchObject({ reset: { statelyUrl: 'http://127.0.0.1/elsewhere' } })

  expect(await lineAfter({ enabled: true, port })).toMatch(/row: port: .*already in use.*last good settings/)
  expect(await tabOn(link)()).toHaveProperty('reset')
  await once(squatter.close(), 'close')
  const [moved] = /http\S+/.exec(await lineAfter({ enabled: true, port: String(port) }))
  expect(moved).toBe(link.replace(/:\d+/, `:${port}`))
  await expect(fetch(link)).rejects.toThrow()

  fiber.update({ enabled: 'off', port })
  await expect.poll(() => fetch(moved).catch(() => 'closed')).toBe('closed')
})
