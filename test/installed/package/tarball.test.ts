import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { scriptOf } from '../../../scripts/programs.mjs'
import { consumerProject } from '../../support/consumer.ts'

test('the core and the charts work with no harness package, and ship types and a licence', () => {
  const project = consumerProject('@types/node')
  project.write(
    'main.mts',
    `import { createJobRegistry, type JobView } from 'dsh-jobs-xstate/core'
     import { jobMachine } from 'dsh-jobs-xstate/machines'
     const jobs = createJobRegistry()
     const id = jobs.start({ kind: 'k', label: 'l', run: () => ({ cancel() {}, done: Promise.resolve({ status: 'completed' }) }) })
     const view: JobView = await jobs.wait(id, 1000)
     // @ts-expect-error the types are not "any"
     view.nothing
     console.log(view.status, Object.keys(jobMachine.states).join())`,
  )
  expect(project.node('main.mts').stdout).toBe(
    'completed registered,running,stopping,settled,failed,killed\n',
  )
  const checked = project.node(
    scriptOf('tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--types',
    'node',
    'main.mts',
  )
  expect(checked).toMatchObject({ status: 0, stdout: '' })
  expect(readFileSync(join(project.installed, 'LICENSE'), 'utf8')).toMatch(/^MIT License/)
})

test('the inspector starts in one call with no harness package, and does not keep a program alive', () => {
  const { status, stdout } = consumerProject().run(
    `import { createJobRegistry } from 'dsh-jobs-xstate/core'
     import { startInspector } from 'dsh-jobs-xstate/inspector'
     const { url } = await startInspector(createJobRegistry({ maxRuntimeMs: 1e9 }))
     console.log((await (await fetch(url)).text()).match(/<title>.*/)[0])`,
  )
  expect([status, stdout]).toEqual([0, '<title>Job inspector</title>\n'])
})

test('the journal and its command need no harness package', () => {
  const project = consumerProject()
  project.run(
    `import { createJobRegistry } from 'dsh-jobs-xstate/core'
     import { attachJournal } from 'dsh-jobs-xstate/journal'
     const jobs = createJobRegistry()
     attachJournal(jobs, { file: 'jobs.sqlite' })
     jobs.start({ kind: 'k', label: 'left behind', run: () => ({ cancel() {}, done: new Promise(() => {}) }) })`,
  )
  const { stdout } = project.node(
    join(project.installed, 'dist/src/cli/main.js'),
    'history',
    '--file',
    'jobs.sqlite',
  )
  expect(stdout).toMatch(/interrupted .* left behind/)
})

test('the browser half leaves the plugins that are joined after it in sloppy mode, and declares nothing', () => {
  const bundle = readFileSync(join(consumerProject().installed, 'dist/src/chat/index.js'), 'utf8')
  const loaded = []
  const page = { __ModuleLoader__: { load: ({ id }) => loaded.push(id) } }
  runInNewContext(`${bundle};\nneighbour = 1`, page)
  expect([loaded, Object.keys(page)]).toEqual([['dsh-jobs-xstate'], ['__ModuleLoader__', 'neighbour']])
})

test('each row has a title and a description in English and Chinese, where the Plugins page looks', () => {
  const project = consumerProject()
  const rows = readFileSync(join(project.installed, 'cordis.patch.yml'), 'utf8').match(/(?<=name: )\S+/g)
  const { resolve } = createRequire(join(project.folder, 'main.js'))
  const metaIn = (language) =>
    rows.map((row) => JSON.parse(readFileSync(resolve(`${row}/locale/${language}.json`), 'utf8')).meta)
  for (const [language, script] of Object.entries({ en: /^\P{sc=Han}+$/u, zh: /\p{sc=Han}/u })) {
    const text = expect.stringMatching(script)
    expect(metaIn(language)).toMatchObject(Array(5).fill({ title: text, description: text }))
    expect(new Set(metaIn(language).map(({ title }) => title)).size).toBe(5)
  }
  // The page shows README.md unless it is told of another.
  expect(readFileSync(join(project.installed, metaIn('zh')[0].detail), 'utf8')).toMatch(/\p{sc=Han}/u)
})
