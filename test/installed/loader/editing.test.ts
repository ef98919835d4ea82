// Edits to a running profile, through the real loader of each Cordis that a harness ships.
import { describe, expect, test } from 'vitest'
import { CORDIS_VERSIONS, FOR_EVER, loaderHost, ownRow, stockRow } from '../../support/loader-host.ts'
import { NEWEST } from '../../support/stand-in/packages.ts'

const capacity = (value) => `{ maxConcurrentJobsPerOwner: ${value} }`
const journalRow = (config) => `- { id: jobs-xstate-journal, config: ${config} }`
const inspectorRow = (config) => `- { id: jobs-xstate-inspector, config: ${config} }`
const kept = (fault) =>
  new RegExp(`^dsh-jobs-xstate: invalid config on the ${fault}.*last good \\w+ apply\\.\\n$`)

/** The rows, the capacity that they leave, and what stderr then says. */
const EDITS = [
  [[ownRow(capacity(3))], 3],
  [[ownRow(capacity(0))], 3, kept('"jobs-xstate" row: maxConcurrentJobsPerOwner: ')],
  [[ownRow('{ maxRunTimeMs: 1h }')], 3, kept('"jobs-xstate" row: .*"maxRunTimeMs"')],
  [
    [ownRow('{ kinds: { bash: { maxQuietMs: !!js 2 * HOUR } } }')],
    3,
    kept('"jobs-xstate" row: kinds.bash.maxQuietMs: .*HOUR is not'),
  ],
  [[ownRow(capacity('!!js 2 + 2'))], 4],
  [[], 10],
  [[stockRow(capacity(2))], 2],
  [[stockRow(capacity('"5"'))], 5, /^[^\n]*stock backend cannot take over .*: "5"\..*\n$/],
  [[stockRow(capacity('none'))], 5, kept('"jobs" row: maxConcurrentJobsPerOwner: ')],
  [[stockRow(capacity('none')), ownRow('{ retainBytes: 1 MB }')], 5],
  [[stockRow(capacity(6)), ownRow(capacity(1))], 1],
  [[stockRow(capacity(6))], 6],
  [[stockRow('[1]')], 6, kept('"jobs" row: .*expected object')],
  [['- { id: jobs-xstate, maxRuntimeMs: 1 }'], 10, /^[^\n]*maxRuntimeMs is ignored, .* under config:\n$/],
  [
    ['- { id: jobs-xstate-journal, keepOutput: off }'],
    10,
    /^[^\n]*-journal" row, keepOutput is ignored.*\n$/,
  ],
  [[ownRow('{ kinds: { Bash: { maxRuntimeMs: 1 } } }')], 10, /^[^\n]*Did you mean "bash"\?\n$/],
  [[journalRow('{ maxRows: "50", maxAgeDays: 2w }'), inspectorRow('{ enabled: No }')], 10],
  [[journalRow('{ maxRows: 0 }')], 10, kept('"jobs-xstate-journal" row: maxRows: ')],
  [[inspectorRow('{ port: -1 }')], 10, kept('"jobs-xstate-inspector" row: port: ')],
]

describe.each(CORDIS_VERSIONS)('on Cordis %s', (cordis) => {
  test('each edit applies in place or is refused by name, and a job outlives them all', async () => {
    const host = await loaderHost(cordis, cordis === '4.0.2' ? undefined : NEWEST)
    await host.call('apply')
    const id = await host.call('start', FOR_EVER)
    for (const [rows, room, said = /^$/] of EDITS) {
      host.stderr = ''
      await host.call('apply', { rows: rows.join('\n') || '[]' })
      expect([await host.call('capacity'), await host.call('statusOf', id)], rows.join()).toEqual([
        room,
        'running',
      ])
      await expect.poll(() => host.stderr, { message: rows.join() }).toMatch(said)
    }
    await host.call('apply', { rows: ownRow('{ maxRuntimeMs: 10ms }') })
    await expect.poll(() => host.call('statusOf', id)).toBe('killed')
    expect([await host.shutDown(), host.history().at(-1).stoppedBy]).toEqual([0, 'maxRuntimeMs'])
  })

  test('a row that began with a slip takes other edits, and the correction', async () => {
    const host = await loaderHost(cordis)
    const rows = (limit, slip) =>
      [ownRow(`{ maxConcurrentJobsPerOwner: ${limit}, ${slip} }`), journalRow(`{ ${slip} }`)].join('\n')
    await host.call('apply', { rows: rows(1, 'keepOuput: off, maxRow: 1') })
    await host.call('apply', { rows: rows(2, 'keepOuput: off') })
    await host.call('runToEnd', '1')
    expect([await host.call('capacity'), host.history()]).toEqual([2, []])
    await host.call('apply', { rows: rows(3, '') })
    await host.call('runToEnd', '2')
    // The journal restarts with the registry.
    for (const more of ['\n- { id: jobs-xstate, disabled: true }', ''])
      await host.call('apply', { rows: rows(3, '') + more })
    await host.call('runToEnd', '3')
    expect([host.history()[0].label, await host.call('capacity')]).toEqual(['3', 3])
    expect(host.stderr.match(/keepOuput/g)).toHaveLength(4)
  })

  test('a row that restarts with the registry keeps its edited config, and takes further edits', async () => {
    const host = await loaderHost(cordis)
    const inFile = (name) => journalRow(`{ file: $DSH_HOME/${name} }`)
    const labelsIn = (name) => host.history(name).map(({ label }) => label)
    await host.call('apply')
    for (const rows of [inFile('a'), `${inFile('a')}\n- { id: jobs-xstate, disabled: true }`, inFile('a')])
      await host.call('apply', { rows })
    await host.call('runToEnd', '1')
    await host.call('apply', { rows: inFile('b') })
    await host.call('runToEnd', '2')
    expect([labelsIn(), labelsIn('a'), labelsIn('b'), host.stderr]).toEqual([[], ['1'], ['2', '1'], ''])
  })
})

test('a save that the oldest loader undoes drops no output', async () => {
  const host = await loaderHost('4.0.2', NEWEST)
  await host.call('apply')
  const id = await host.call('start', `console.log('0123456789'); ${FOR_EVER}`)
  await expect.poll(() => host.call('outputOf', id)).toEqual({ total: 11, earliest: 0 })
  host.write('broken.js', `export default () => { throw new Error('broken') }`)
  for (const row of [ownRow, stockRow]) {
    const rows = `${row('{ retainBytes: 1 }')}\n- insert: [{ id: broken, name: ./broken.js }]`
    expect(await host.call('apply', { rows })).toContain('broken')
  }
  expect(await host.call('outputOf', id)).toEqual({ total: 11, earliest: 0 })
})
