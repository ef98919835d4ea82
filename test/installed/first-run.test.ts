// The one test of `npm test` on the real harness. It installs the package itself, so the others need not wait.
import { expect, onTestFinished, test } from 'vitest'
import { prepareHome, removeFolder } from '../../scripts/harness/install.ts'
import { backgroundJob } from '../../scripts/harness/model.ts'
import { inNode, jobId } from '../../scripts/harness/shell.ts'
import { boot } from '../support/real-harness.ts'

test('the packed package installs, and tells the model why a job failed', { timeout: 600_000 }, async () => {
  const home = await prepareHome('headless')
  onTestFinished(() => removeFolder(home))
  const { model, harness } = await boot(home, 'headless')
  const build = inNode(
    `console.log('a.c:1:2: error:', 'broken', '\\nbuilt'.repeat(5000)); process.exitCode = 1`,
  )
  const [, answer] = await model.callAll(backgroundJob(build), {
    tool: 'job_wait',
    args: { timeout_ms: 100_000 },
  })
  expect(answer).toMatch(new RegExp(`^${jobId(1)} .* exit code: 1\\]\n {2}1: a.c:1:2: error: broken`))
  await model.say('done')
  expect([await harness.exited, harness.output.stderr]).toEqual([0, ''])
})
