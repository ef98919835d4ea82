import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, onTestFinished, vi } from 'vitest'
import { configure, copyCheckout, dshPlugin } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { boot, emptyFolder } from '../../support/real-harness.ts'
import { posixTest } from '../../support/system.ts'

function repositoryOfWorkTree() {
  const repository = emptyFolder()
  const git = (...args) => execFileSync('git', args, { cwd: repository })
  copyCheckout(repository)
  git('init', '-q')
  git('add', '.')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Snapshot')
  return `git+${pathToFileURL(repository)}`
}

/** Leaves a PATH with Node, this pnpm, git and the system's own programs, and no npm. */
function hideNpm(pnpm) {
  const folder = emptyFolder()
  const folders = process.env.PATH.split(delimiter)
  const has = (program) => (path) => existsSync(join(path, program))
  for (const program of ['git', 'sh', 'sed', 'dirname', 'uname', 'basename', 'readlink'])
    symlinkSync(join(folders.find(has(program)), program), join(folder, program))
  symlinkSync(process.execPath, join(folder, 'node'))
  writeFileSync(join(folder, 'pnpm'), `#!/bin/sh\nexec node '${pnpm}' "$@"\n`, { mode: 0o755 })
  vi.stubEnv('PATH', folder)
  for (const name of ['npm_execpath', 'npm_config_user_agent']) vi.stubEnv(name, undefined)
  onTestFinished(() => vi.unstubAllEnvs())
}

// The Desktop app, and the harness's own repository, have the older pnpm.
posixTest.each([11, 12])(
  'with pnpm %i and no npm, a git URL installs once its build is allowed',
  { timeout: 400_000 },
  async (major) => {
    const [home, url] = [emptyFolder(), repositoryOfWorkTree()]
    hideNpm(inject('pnpms')[major])
    const refusal = await dshPlugin(home, 'headless', 'add', url).catch(
      (error) => error.stdout + error.stderr,
    )
    const [key] = /dsh-jobs-xstate@git\+file:\S+#[0-9a-f]+/.exec(refusal.replace(/\s*\n[\s│]*/g, ''))
    appendFileSync(join(home, 'profiles/headless/pnpm-workspace.yaml'), `\nallowBuilds:\n  '${key}': true\n`)
    await dshPlugin(home, 'headless', 'add', url)
    vi.unstubAllEnvs()

    configure(home, 'headless', [{ id: 'jobs-xstate', config: { maxConcurrentJobsPerOwner: 1 } }])
    const { model } = await boot(home, 'headless')
    expect(await model.startJob('sleep 600')).toEqual([`started background job ${jobId(1)}`])
    expect((await model.startJob('exit 0'))[0]).toContain('(limit: 1)')
  },
)
