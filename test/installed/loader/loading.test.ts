// The packed package and its patch, through the real loader of each Cordis that a harness ships.
import { describe, expect, test } from 'vitest'
import { CORDIS_VERSIONS, FOR_EVER, loaderHost, ownRow, stockRow } from '../../support/loader-host.ts'
import { NEWEST } from '../../support/stand-in/packages.ts'

const HELLO = `console.log('héllo')`
const SAID_HELLO = { status: 'completed', detail: 'exit code: 0', output: 'héllo\n' }

/** So that the next profile loads our rows afresh, without the cost of another process. */
const UNLOADED = {
  rows: JSON.stringify(
    ['', '-xstate', ...['inspector', 'journal', 'agent', 'control'].map((row) => `-xstate-${row}`)].map(
      (row) => ({ id: `jobs${row}`, disabled: true }),
    ),
  ),
}

async function expectOnly(host, backend) {
  await expect.poll(() => host.call('state')).toEqual({ backend, failed: [] })
  expect(await host.call('runToEnd', HELLO)).toEqual(SAID_HELLO)
}

describe.each(CORDIS_VERSIONS)('on Cordis %s', (cordis) => {
  test.each([
    ['callback', undefined],
    ['ring', NEWEST],
  ])(
    'a default install runs a job on the %s API, records it, and lets the host exit',
    async (_api, standIns) => {
      const host = await loaderHost(cordis, standIns)
      await host.call('apply')
      expect(await host.call('state')).toEqual({ backend: 'ours', failed: [] })
      expect(await host.call('runToEnd', HELLO)).toEqual(SAID_HELLO)
      await host.call('start', FOR_EVER)
      expect([await host.shutDown(), host.stderr]).toEqual([0, ''])
      expect(host.history()).toMatchObject([{ status: 'killed', cause: 'teardown' }, { label: HELLO }])
    },
  )

  test('limits on the stock row apply, unless our row sets them', async () => {
    const host = await loaderHost(cordis)
    const three = stockRow('{ maxConcurrentJobsPerOwner: 3 }')
    for (const [rows, capacity] of [
      [stockRow('{ maxConcurrentJobsPerOwner: !!js "process.pid ? 2 : 1" }'), 2],
      [stockRow('!!js "({ maxConcurrentJobsPerOwner: 4 })"'), 4],
      [stockRow('{ maxConcurrentJobsPerOwner: , retainBytes: !!js undefined }'), 10],
      [three, 3],
      [`${three}\n${ownRow('{ maxConcurrentJobsPerOwner: 10 }')}`, 10],
      [`${three}\n${ownRow('{ maxConcurrentJobsPerOwner: }')}`, 3],
    ]) {
      await host.call('apply', { rows })
      expect([await host.call('capacity'), host.stderr], rows).toEqual([capacity, ''])
      await host.call('apply', UNLOADED)
    }
  })

  test('installing into a running host, and switching to stock and back, each leave one backend', async () => {
    const host = await loaderHost(cordis)
    const toStock = '[{ id: jobs-xstate, disabled: true }, { id: jobs, disabled: false }]'
    for (const [profile, backend] of [
      [{ installed: false }, 'other'],
      [{}, 'ours'],
      [{ rows: toStock }, 'other'],
      [{}, 'ours'],
      // That loader starts the new rows before it removes any; its harness uninstalls only at a restart.
      ...(cordis === '4.0.2' ? [] : [[{ installed: false }, 'other']]),
    ]) {
      expect(await host.call('apply', profile)).toBeUndefined()
      await expectOnly(host, backend)
      await host.call('start', FOR_EVER)
    }
    expect([await host.shutDown(), host.stderr]).toEqual([0, ''])
  })

  test('beside another backend it says what to change, and takes over once that is changed', async () => {
    const host = await loaderHost(cordis)
    host.write('other.js', `export { default } from '@deepseek-ai/dsh-jobs-local'`)
    const other = (disabled) =>
      `[{ id: jobs, disabled: true }, { insert: [{ id: monitor-jobs, name: ./other.js, disabled: ${disabled} }] }]`
    await host.call('apply', { installed: false, rows: other(false) })
    await host.call('apply', { rows: other(false) })
    await expectOnly(host, 'other')
    await expect
      .poll(() => host.stderr)
      .toMatch(
        /^dsh-jobs-xstate: .*the row "monitor-jobs" \(\.\/other\.js\) already provides ctx\.jobs.*remove one.*\n$/,
      )
    await host.call('apply', { rows: other(true) })
    await expectOnly(host, 'ours')
    expect(await host.shutDown()).toBe(0)
  })

  test('switching our row off brings stock back, at start-up and while running', async () => {
    const host = await loaderHost(cordis)
    const off = (how) => `- { id: jobs-xstate, disabled: ${how} }`
    for (const [rows, backend] of [
      [off('true'), 'other'],
      ['[]', 'ours'],
      [off('!!js "process.pid > 0"'), 'other'],
      [off('!!js "process.pid < 0"'), 'ours'],
      [`${off('true')}\n${ownRow('{ retainBytes: 1 }')}`, 'other'],
      [`${off('true')}\n${off('false')}`, 'ours'],
      [off('true, name: dsh-jobs-xstate'), 'other'],
      [off('true, name: misnamed'), 'ours'],
    ]) {
      expect(await host.call('apply', { rows }), rows).toBeUndefined()
      await expectOnly(host, backend)
    }
    expect([await host.shutDown(), host.stderr]).toEqual([0, ''])
  })

  test('switching our row off leaves stock off beside a backend that was installed first', async () => {
    const host = await loaderHost(cordis)
    host.write('other.js', `export { default } from '@deepseek-ai/dsh-jobs-local'`)
    const earlier = '[{ id: jobs, disabled: true }, { insert: [{ id: monitor-jobs, name: ./other.js }] }]'
    expect(
      await host.call('apply', { earlier, rows: '[{ id: jobs-xstate, disabled: true }]' }),
    ).toBeUndefined()
    await expectOnly(host, 'other')
  })

  test('the name is left for another backend that is only reloading', async () => {
    const host = await loaderHost(cordis)
    const stock = (pumpPollMs) => `[{ id: jobs, disabled: false, config: { pumpPollMs: ${pumpPollMs} } }]`
    await host.call('apply', { installed: false, rows: stock(1) })
    await host.call('apply', { rows: stock(1) })
    const slowToStop = `const { promise: done, resolve } = Promise.withResolvers()
      const cancel = () => setTimeout(resolve, 600, { status: 'killed' })
      ctx.jobs.start({ kind: 'k', label: 'l', run: () => ({ cancel, done }) })`
    await host.call('evaluate', slowToStop)
    await host.call('apply', { rows: stock(2) })
    await expectOnly(host, 'other')
  })

  test('standing aside does not keep the host alive', async () => {
    const host = await loaderHost(cordis)
    await host.call('apply', { installed: false })
    await host.call('apply', { rows: '[{ id: jobs, disabled: false }]' })
    await expect.poll(() => host.stderr).toContain('the row "jobs" (@deepseek-ai/dsh-jobs-local)')
    expect(await host.shutDown()).toBe(0)
  })

  test('at start-up a slip costs its field alone, and stderr says where to correct it', async () => {
    const host = await loaderHost(cordis)
    const three = 'maxConcurrentJobsPerOwner: 3'
    const addOn = (row, config) =>
      `${ownRow(`{ ${three} }`)}\n- { id: jobs-xstate-${row}, config: ${config} }`
    const throwing = '!!js "nothing.here"'
    for (const [rows, fault, capacity = 3] of [
      [
        ownRow(`{ ${three}, retainBytes: 0 }`),
        /"jobs-xstate" row: retainBytes: expected a whole number.*got 0/,
      ],
      [ownRow(`{ ${three}, maxRunTimeMs: 1 }`), /"jobs-xstate" row: .*"maxRunTimeMs".* maxRuntimeMs,/],
      [ownRow(`{ ${three}, maxQuietMs: ${throwing} }`), /row: maxQuietMs: .*nothing is not defined/],
      [ownRow(throwing), /"jobs-xstate" row: config: .*nothing is not defined/, 10],
      [ownRow('[3]'), /"jobs-xstate" row: .*expected object/, 10],
      [`${stockRow(`{ ${three} }`)}\n${ownRow('{ maxConcurrentJobsPerOwner: ten }')}`, /got "ten"/],
      [stockRow(`{ ${three}, pumpPollMs: -1 }`), /"jobs" row: pumpPollMs: expected a whole number.*got -1/],
      [stockRow(`{ ${three}, pumpPollMs: ${throwing} }`), /"jobs" row: pumpPollMs: .*nothing is not defined/],
      [addOn('journal', '{ maxRows: 0 }'), /"jobs-xstate-journal" row: maxRows: .*no history/],
      [addOn('inspector', `{ port: ${throwing} }`), /"jobs-xstate-inspector" row: port: /],
      [addOn('agent', '{ stallNoticeMs: soon }'), /"jobs-xstate-agent" row: stallNoticeMs: /],
      [addOn('control', '{ port: 1 }'), /"jobs-xstate-control" row: .*it has no fields/],
    ]) {
      host.stderr = ''
      expect(await host.call('apply', { rows }), rows).toBeUndefined()
      await expectOnly(host, 'ours')
      expect(await host.call('capacity'), rows).toBe(capacity)
      await expect.poll(() => host.stderr).toMatch(fault)
      expect(host.stderr).toMatch(/^dsh-jobs-xstate: .* cordis\.patch\.yml\. Until then .*\n$/)
      await host.call('apply', UNLOADED)
    }
  })

  test('a !!js sees the services that its row injects', async () => {
    const host = await loaderHost(cordis)
    await host.call('evaluate', `ctx.plugin((scoped) => void scoped.provide('quota', { jobs: 4 }))`)
    const config = '{ maxConcurrentJobsPerOwner: !!js ctx.quota.jobs }'
    await host.call('apply', { rows: `- { id: jobs-xstate, inject: [quota], config: ${config} }` })
    expect([await host.call('capacity'), host.stderr]).toEqual([4, ''])
  })
})

test('with our row off, stock stays off for a backend that switched it off too', async () => {
  const host = await loaderHost('4.0.2')
  const earlier = `[{ id: jobs, disabled: true }, { insert: [{ id: other, name: '@deepseek-ai/dsh-jobs-local' }] }]`
  expect(await host.call('apply', { earlier, rows: '- { id: jobs-xstate, disabled: true }' })).toBeUndefined()
  await expectOnly(host, 'other')
})

// The oldest loader undoes an edit that makes a row fail.
test.each(CORDIS_VERSIONS.slice(1))(
  'on Cordis %s a backend that we kept out takes over when we go',
  async (cordis) => {
    const host = await loaderHost(cordis)
    const other = `- { id: jobs, disabled: true }\n- insert: [{ id: other, name: '@deepseek-ai/dsh-jobs-local' }]`
    await host.call('apply')
    for (const rows of [other, `${other}\n${ownRow('{ retainBytes: 99 }')}`]) {
      await host.call('apply', { rows })
      expect(await host.call('state')).toEqual({ backend: 'ours', failed: ['other'] })
    }
    await host.call('apply', { rows: `${other}\n- { id: jobs-xstate, disabled: true }` })
    await expectOnly(host, 'other')
  },
)

describe('an internal that has moved costs its feature and a warning', () => {
  const LIMIT = stockRow('{ maxConcurrentJobsPerOwner: !!js "1 + 1" }')

  test.each([
    [
      'evaluate',
      `ctx.on('loader/entry-init', (row) => { row.evaluate = undefined })`,
      '!!js is not evaluated',
    ],
    [
      'entries',
      `ctx.loader.getTasks = () => []; ctx.loader.entries = undefined`,
      'limits on the stock "jobs" row do not apply',
    ],
  ])("the loader's %s", async (_name, change, loss) => {
    const host = await loaderHost('4.1')
    await host.call('evaluate', change)
    await host.call('apply', { rows: `${LIMIT}\n- { id: jobs, disabled: true }` })
    await expect.poll(() => host.stderr).toMatch(new RegExp(`^dsh-jobs-xstate: ${loss}.*\\n$`))
    expect([await host.call('capacity'), await host.call('runToEnd', HELLO)]).toEqual([10, SAID_HELLO])
  })

  test('the form of !!js', async () => {
    const host = await loaderHost('4.1')
    await host.call('apply', { rows: stockRow('{ maxConcurrentJobsPerOwner: { expr: "1 + 1" } }') })
    await expect.poll(() => host.stderr).toContain('ignoring "maxConcurrentJobsPerOwner" on the stock')
    expect(await host.call('capacity')).toBe(10)
  })

  test.each([
    ["the Session's list of event types", { ...NEWEST, known: null }, /not recorded in Sessions/],
    ["the jobs package's manifest", { view: true, manifest: false }, /assuming the newer jobs API/],
  ])('%s', async (_name, standIns, warning) => {
    const host = await loaderHost('4.1', standIns)
    await host.call('apply')
    await expectOnly(host, 'ours')
    expect(await host.call('records')).toEqual([])
    await expect.poll(() => host.stderr).toMatch(warning)
  })
})
