import { expect } from 'vitest'
import { headless } from '../../support/real-harness.ts'
import { posixTest } from '../../support/system.ts'

const suite = (...names) =>
  `echo "${names.map((name) => `seq -f '--- PASS: Test%g' 3000; echo '--- FAIL: Test${name}'; echo '    a_test.go:4: ${name} is off'; `).join('')}seq -f '--- PASS: Test%g' 5000; echo FAIL; exit 1" > api/suite`

posixTest('a suite that is redirected, piped, cut and run again gives its cause each time', async () => {
  const { model } = await headless()
  const run = (command, more) => model.call('bash', { command, description: 'Run', ...more })
  async function runJob(command) {
    const [started] = await run(command, { workdir: 'api', run_in_background: true })
    return (await model.call('job_wait', { job_ids: [/bash-\d+/.exec(started)[0]] }))[0]
  }
  await run(`mkdir api; ${suite('Vat')}`)
  const REDIRECTED = 'sleep 1; sh suite > out.txt 2>&1'
  expect(await runJob(REDIRECTED)).toMatch(
    /exit code: 1, output in out.txt\]\n[^]*3002: +a_test.go:4: Vat is off/,
  )
  expect(await runJob('sleep 1; sh suite | tail -3')).toContain(
    "exit code: 0, its output reports a failure and the exit code is only tail's",
  )
  const [result, added] = await run('sh api/suite')
  expect([result.includes('Vat'), added]).toEqual([false, expect.stringContaining('Vat is off')])

  await run(suite('Vat', 'Rebate'))
  expect(await runJob(REDIRECTED)).toMatch(
    /New since bash-1:\n.*TestRebate\n.*Rebate is off\n1 failing as in bash-1:/,
  )
})
