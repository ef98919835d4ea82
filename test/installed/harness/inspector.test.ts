import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { configure } from '../../../scripts/harness/install.ts'
import { INSPECTOR_LINK } from '../../../scripts/harness/launch.ts'
import { jobId, SHELL } from '../../../scripts/harness/shell.ts'
import { answering, headless, isAnswering, webSession } from '../../support/real-harness.ts'

const inspectorRow = (config) => ({ id: 'jobs-xstate-inspector', config })

test("/jobs lists that agent's jobs, and switching the inspector on leaves them running", async () => {
  const { web, model, harness, home } = await webSession()
  await web.createSession('two')
  await model.startJob(answering('pulse'))
  expect((await web.command('one', '/jobs')).text).toMatch(/1 live.*\n\w+-1 \[running, \w+.*\] node -e/)
  expect(await web.command('two', '/jobs')).toEqual({ kind: 'success', text: 'No background jobs.' })
  expect(await web.command('one', '/jobs what')).toMatchObject({ kind: 'error' })
  expect(harness.output.stderr).not.toContain('inspector')

  configure(home, 'web', [inspectorRow({ enabled: true })])
  const link = await harness.printed(INSPECTOR_LINK)
  expect((await web.command('one', '/jobs inspect')).text).toBe(`job inspector: ${link}&owner=one`)
  expect(await isAnswering(harness, 'pulse')).toBe(true)
  expect((await model.call('job_list'))[0]).toContain(`${jobId(1)} [${SHELL}] running`)
})

test('a headless run ends although a page is open', async () => {
  const { model, harness } = await headless([inspectorRow({ enabled: true })])
  const news = await fetch((await harness.printed(INSPECTOR_LINK)).replace('/?', '/news?'))
  expect(news.status).toBe(200)
  await model.say('done')
  expect(await harness.exited).toBe(0)
})

test('a taken port is said so, and jobs run', async () => {
  const squatter = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const { model, harness } = await headless([inspectorRow({ enabled: true, port })])
  await harness.printed(new RegExp(`cannot listen on port ${port}: it is already in use`))
  expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(1)}`])
})

test('switched back to the stock backend, the other rows stand aside', async () => {
  const rows = [
    { id: 'jobs', disabled: false },
    { id: 'jobs-xstate', disabled: true },
    inspectorRow({ enabled: true }),
  ]
  const { model, harness } = await headless(rows)
  expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(1)}`])
  expect(harness.output.stderr).toContain('another backend serves ctx.jobs')
})
