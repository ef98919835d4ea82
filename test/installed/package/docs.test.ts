import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { PROJECT_ROOT } from '../../../scripts/harness/install.ts'
import { jobId } from '../../../scripts/harness/shell.ts'
import { consumerProject } from '../../support/consumer.ts'
import { emptyFolder, headless, installedHome } from '../../support/real-harness.ts'
import { posixTest } from '../../support/system.ts'

const PAGES = ['README.md', ...readdirSync(join(PROJECT_ROOT, 'docs')).map((name) => `docs/${name}`)]

/** Each block in that language, and the `text` block straight after it, which is what it prints. */
const samplesOf = (language) =>
  PAGES.filter((page) => page.endsWith('.md')).flatMap((page) => {
    const blocks = new RegExp('```' + language + '\\n([^]*?)```(?:\\s+```text\\n([^]*?)```)?', 'g')
    const found = [...readFileSync(join(PROJECT_ROOT, page), 'utf8').matchAll(blocks)]
    return found.map(([, source, printed = ''], index) => [`${page} #${index + 1}`, source, printed])
  })

test.each(samplesOf('js'))('the program in %s prints what the page says', (_name, source, printed) => {
  expect(consumerProject('@statelyai/inspect').run(source)).toMatchObject({ status: 0, stdout: printed })
})

test.each(samplesOf('yaml'))('the real harness runs jobs with %s pasted over the []', async (_name, rows) => {
  const fresh = readFileSync(join(inject('template'), 'profiles/headless/cordis.patch.yml'), 'utf8')
  expect(fresh).toMatch(/^\[\]$/m)
  const { model, harness } = await headless(fresh.replace(/^\[\]$/m, rows))
  const answer = await Promise.race([
    model.startJob('sleep 600'),
    harness.exited.then(() => harness.output.stderr),
  ])
  expect(answer).toEqual([`started background job ${jobId(1)}`])
  expect(harness.output.stderr).not.toContain('invalid config')
})

posixTest("the README's install command gives the harness a tarball, or nothing if the build fails", () => {
  const [, command] = samplesOf('sh').find(([name]) => name === 'README.md #1')
  function installWith(prepare) {
    const cwd = realpathSync(emptyFolder())
    writeFileSync(
      join(cwd, 'package.json'),
      JSON.stringify({ name: 'clone', version: '1.0.0', scripts: { prepare } }),
    )
    // The npm that runs the tests hands its own settings down.
    const env = { PATH: process.env.PATH, HOME: cwd }
    return {
      cwd,
      ...spawnSync('bash', ['-c', `dsh() { echo "$@"; }; ${command}`], { cwd, env, encoding: 'utf8' }),
    }
  }
  const built = installWith('echo building')
  expect(built.stdout).toBe(`plugin --profile web add ${built.cwd}/clone-1.0.0.tgz\n`)
  expect(installWith('echo type $((40 + 2)) is wrong; exit 2')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('type 42 is wrong'),
  })
})

posixTest("the README's alias runs the command, and adds nothing to its errors", () => {
  const [, alias] = samplesOf('sh').find(([, source]) => source.startsWith('alias'))
  const home = emptyFolder()
  symlinkSync(installedHome('web'), join(home, '.dsh'))
  const script = `shopt -s expand_aliases\n${alias}dshj logs bash-3`
  const env = { PATH: process.env.PATH, HOME: home }
  expect(spawnSync('bash', ['-c', script], { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^dsh-jobs-xstate: [^\n]*bash-3[^\n]*\n$/),
  })
})
