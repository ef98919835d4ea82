// The packed package on Cordis 4.1, running real processes for the stand-ins of a ring host's tools.
import { expect, test } from 'vitest'
import { loaderHost } from '../../support/loader-host.ts'
import { NEWEST, RECORDS } from '../../support/stand-in/packages.ts'

const forEver = (name) => `setInterval(() => '${name}', 1000)`

test('the history has what went on in the background and what a crash interrupted, and no finished command', async () => {
  const host = await loaderHost('4.1', NEWEST)
  await host.call('apply')
  expect(await host.call('shell', 'foreground', 'process.exit(3)')).toBe('[status: completed, exit code: 3]')
  expect([host.history(), await host.call('records')]).toEqual([[], RECORDS])

  const { promoted } = await host.call('shell', 'foreground', forEver('slow'), { timeoutMs: 10 })
  await host.call('tool', 'stopButton', promoted)
  await expect
    .poll(() => host.call('notices'))
    .toEqual([`${forEver('slow')} finished [status: killed, cancelled by the user]`])

  const cutShort = host.call('shell', 'foreground', forEver('cut short')).catch(() => 'no answer')
  await expect.poll(() => host.history()).toHaveLength(2)
  await host.crash()
  expect(await cutShort).toBe('no answer')
  expect(host.history()).toMatchObject([
    { label: forEver('cut short'), status: 'interrupted' },
    { id: promoted, status: 'killed', stoppedBy: 'user' },
  ])
})
