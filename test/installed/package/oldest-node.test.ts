// On Node 22.19, the oldest that the package allows.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { consumerProject } from '../../support/consumer.ts'
import { boot, installedHome } from '../../support/real-harness.ts'
import { linuxTest } from '../../support/system.ts'

const onOldestNode = (cwd, ...args) => spawnSync(inject('oldestNode'), args, { cwd, encoding: 'utf8' })

test('the harness prints no warning', async () => {
  const { model, harness } = await boot(installedHome('headless'), 'headless', inject('oldestNode'))
  expect((await model.startJob('sleep 600'))[0]).toContain('started background job')
  await model.say('done')
  expect([await harness.exited, harness.output.stderr]).toEqual([0, ''])
})

test('text with a NUL comes back whole, and only the warning about SQLite is kept back', () => {
  const { folder, installed, write } = consumerProject()
  const texts = { kind: 'k\0k', label: '\ufeffprintf "é\0b"', owner: 'a\0nn' }
  write(
    'main.mjs',
    `import { createJobRegistry } from 'dsh-jobs-xstate/core'
     import { attachJournal } from 'dsh-jobs-xstate/journal'
     const jobs = createJobRegistry()
     attachJournal(jobs, { file: 'jobs.sqlite' })
     for (const detail of ['', 'x\\0y']) {
       const done = Promise.resolve({ status: 'failed', detail })
       jobs.start({ ...${JSON.stringify(texts)}, run: () => ({ cancel() {}, done }) })
     }
     process.emitWarning('from the program')`,
  )
  expect(onOldestNode(folder, 'main.mjs').stderr.match(/\w*Warning: .*/g)).toEqual([
    'Warning: from the program',
  ])
  const command = join(installed, 'dist/src/cli/main.js')
  const { stdout, stderr } = onOldestNode(folder, command, 'history', '--json', '--file', 'jobs.sqlite')
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    [
      { ...texts, detail: 'x\0y', id: expect.stringMatching(/^k.k-\w{16}$/) },
      { ...texts, detail: '' },
    ],
    '',
  ])
})

test('a late spawn is paired, and promises are left untracked while the job runs on', () => {
  const { folder, write } = consumerProject()
  write(
    'main.mjs',
    `import { executionAsyncId } from 'node:async_hooks'
     import { spawn } from 'node:child_process'
     import { setTimeout as sleep } from 'node:timers/promises'
     import { createJobRegistry } from 'dsh-jobs-xstate/core'
     async function arePromisesTracked() {
       const before = await Promise.resolve().then(executionAsyncId)
       return before !== (await Promise.resolve().then(executionAsyncId))
     }
     const jobs = createJobRegistry()
     let child
     const done = () => sleep(10).then(() => new Promise(() => (child = spawn(process.execPath, ['-v']))))
     const id = jobs.start({ kind: 'bash', label: 'late', run: () => ({ cancel() {}, done: done() }) })
     const atFirst = await arePromisesTracked()
     await sleep(2200)
     console.log(JSON.stringify([jobs.monitor.job(id).pid === child.pid, atFirst, await arePromisesTracked()]))`,
  )
  expect(onOldestNode(folder, 'main.mjs')).toMatchObject({
    status: 0,
    stdout: '[true,true,false]\n',
    stderr: '',
  })
})

linuxTest('maxStalledMs spares a job that may have spawned unseen, unless it is a shell', () => {
  const { folder, write } = consumerProject()
  write(
    'main.mjs',
    `import { spawn } from 'node:child_process'
     import { once } from 'node:events'
     import { createJobRegistry } from 'dsh-jobs-xstate/core'
     const jobs = createJobRegistry({ maxStalledMs: '2.5s' })
     function run() {
       const helper = spawn('cat')
       setTimeout(spawn, 2200, 'true')
       return { cancel: () => helper.kill(), done: once(helper, 'close').then(() => ({ status: 'killed' })) }
     }
     const [custom, shell] = ['custom', 'bash'].map((kind) => jobs.start({ kind, label: kind, run }))
     console.log((await jobs.wait(shell, 30_000)).status, (await jobs.wait(custom, 500)).status)
     await jobs.dispose()`,
  )
  expect(onOldestNode(folder, 'main.mjs').stdout).toBe('killed running\n')
})
