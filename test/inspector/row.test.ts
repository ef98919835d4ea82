import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import CallbackJobs from '../../src/harness/callback/plugin.ts'
import inspectorRow from '../../src/inspector/index.ts'
import { simulatedHost } from '../support/simulated-host.ts'

/** The first update that a page would get. */
async function firstUpdate(link) {
  const reader = (await fetch(link.replace('/?', '/events?'))).body.getReader()
  onTestFinished(() => reader.cancel().catch(() => {}))
  const next = async () => Buffer.from((await reader.read()).value).toString()
  return { next, text: await next() }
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
  const page = await firstUpdate(link)
  fiber.update({ enabled: true, statelyUrl: 'http://127.0.0.1/elsewhere' })
  await expect.poll(page.next).toContain('/elsewhere')

  expect(await lineAfter({ enabled: true, port })).toMatch(/row: port: .*already in use.*last good settings/)
  await firstUpdate(link)
  await once(squatter.close(), 'close')
  const [moved] = /http\S+/.exec(await lineAfter({ enabled: true, port: String(port) }))
  expect(moved).toBe(link.replace(/:\d+/, `:${port}`))
  await expect(fetch(link)).rejects.toThrow()

  fiber.update({ enabled: 'off', port })
  await expect.poll(() => fetch(moved).catch(() => 'closed')).toBe('closed')
})
