import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { dshPlugin } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { connect } from '../../../scripts/harness/web-client.ts'
import { answering, boot, heldUntil, isAnswering, release, webSession } from '../../support/real-harness.ts'
import { posixTest } from '../../support/system.ts'

test('the job list updates, and an idle agent is woken by one notice with two presets mounted', async () => {
  const { web, model, harness } = await webSession()
  await web.createSession('two', 'code')
  const socket = new WebSocket(`${web.url.replace('http', 'ws')}/api/events.mux`)
  onTestFinished(() => socket.close())
  const statuses = []
  socket.addEventListener('message', ({ data }) => {
    const { payload } = JSON.parse(data)
    if (payload.type === 'session/jobs') statuses.push(...payload.jobs.map((job) => job.status))
  })
  await once(socket, 'open')

  await model.startJob(heldUntil('go'))
  await model.say('waiting')
  await expect
    .poll(async () => JSON.stringify(await web.call('session.history', { sessionId: 'one' })))
    .toContain('turn/end')
  release(harness, 'go')

  expect(await model.listen()).toEqual([
    expect.stringContaining('finished [status: completed, exit code: 0]'),
    expect.stringContaining('printed nothing'),
  ])
  await model.call('job_list')
  expect(model.told.filter((text) => text.includes(' finished '))).toHaveLength(1)
  await expect.poll(() => statuses).toEqual(['running', 'completed'])
})

posixTest(
  'no job outlives shutdown, and the Session loads after a restart and after the plugin is removed',
  async () => {
    const { home, model, harness } = await webSession()
    await model.startJob('echo remembered')
    await model.call('job_output', { job_id: jobId(1), wait: true })
    await model.startJob(answering('pulse'))
    await model.say('done')
    expect(await isAnswering(harness, 'pulse')).toBe(true)
    await harness.stop()
    expect(await isAnswering(harness, 'pulse')).toBe(false)

    async function expectSessionToResume(nextId) {
      const again = await boot(home, 'web')
      const web = await connect(again.harness)
      expect(JSON.stringify(await web.call('session.history', { sessionId: 'one' }))).toContain('remembered')
      await web.prompt('one', 'again')
      expect(await again.model.startJob('sleep 600')).toEqual([`started background job ${nextId}`])
      await again.model.say('done')
      await again.harness.stop()
    }
    await expectSessionToResume(jobId(3))
    await dshPlugin(home, 'web', 'remove', 'dsh-jobs-xstate')
    await expectSessionToResume(jobId(1))
  },
)
