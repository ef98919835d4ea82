import { execFileSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { configure, copyCheckout, dshPlugin } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { boot, emptyFolder } from '../../support/real-harness.ts'

function repositoryOfWorkTree() {
  const repository = emptyFolder()
  const git = (...args) => execFileSync('git', args, { cwd: repository })
  copyCheckout(repository)
  git('init', '-q')
  git('add', '.')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Snapshot')
  return `git+${pathToFileURL(repository)}`
}

test('installed from a git URL, once its build is allowed, it runs jobs', { timeout: 400_000 }, async () => {
  const [home, url] = [emptyFolder(), repositoryOfWorkTree()]
  const refusal = await dshPlugin(home, 'headless', 'add', url).catch((error) => error.stdout + error.stderr)
  const [key] = /dsh-jobs-xstate@git\+file:\S+#[0-9a-f]+/.exec(refusal.replace(/\s*\n[\s│]*/g, ''))
  appendFileSync(join(home, 'profiles/headless/pnpm-workspace.yaml'), `\nallowBuilds:\n  '${key}': true\n`)
  await dshPlugin(home, 'headless', 'add', url)

  configure(home, 'headless', [{ id: 'jobs-xstate', config: { maxConcurrentJobsPerOwner: 1 } }])
  const { model } = await boot(home, 'headless')
  expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(1)}`])
  expect((await model.startJob('exit 0'))[0]).toContain('(limit: 1)')
})
