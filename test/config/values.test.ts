import { expect, test } from 'vitest'
import { createJobRegistry } from '../../src/core.ts'
import { settingsSchema } from '../../src/core/settings.ts'
import inspectorRow from '../../src/inspector/index.ts'
import journalRow from '../../src/journal.ts'

const SCHEMAS = {
  maxAgeDays: journalRow.Config,
  maxRows: journalRow.Config,
  port: inspectorRow.Config,
  enabled: inspectorRow.Config,
}
const parse = (field, value) => (SCHEMAS[field] ?? settingsSchema).safeParse({ [field]: value })

test.each([
  [
    'maxRuntimeMs',
    90_000,
    [
      90_000,
      '90000',
      ' 90000 ',
      '90_000',
      '9e4',
      '90s',
      '90 S',
      '1.5m',
      '1m30s',
      '1 min 30 sec',
      '９０ｓ',
      '90\u00a0seconds',
    ],
  ],
  ['maxRuntimeMs', 5_400_000, ['1h30m', '1h 30m', '1.5 hours', '90 Minutes']],
  ['stopDeadlineMs', 1100, ['1.1s', '1100ms', '1s100ms']],
  ['pumpPollMs', 125, ['0.125s', '.125s']],
  ['retainBytes', 64_000_000, ['64 MB', '64mb', '64000 kB', '0.064GB', '64000000', '64000000 bytes']],
  [
    'maxRetainedBytes',
    268_435_456,
    ['256MiB', '256 mib', '256Mi', '0.25 GiB', '262144KiB', 'on', 'YES', true],
  ],
  ['maxRetainedBytes', false, [false, null, 'off', 'OFF', 'No', 'False', ' off ']],
  ['quietAfterMs', 60_000, ['On', '1m']],
  ['maxConcurrentJobsPerOwner', 20, [20, '20', '+20', '20.0']],
  ['maxAgeDays', 14, [14, '14', '14d', '2 weeks']],
  ['maxAgeDays', 1.5, ['36h', 1.5]],
  ['maxRows', false, ['no']],
  ['port', 8080, ['8080']],
  ['enabled', true, [true, 'on', 'Yes', 'TRUE']],
  ['enabled', false, [false, 'Off', 'no', 'false']],
  ['kinds', {}, ['Off', 'no']],
])('%s is %j however it is written', (field, meant, spellings) => {
  for (const spelling of spellings) expect(parse(field, spelling).data?.[field], spelling).toEqual(meant)
})

test.each([
  ['maxRuntimeMs', /minutes or months/, ['1M', '1h30M']],
  ['maxRuntimeMs', /country to country/, ['60,000', '60.000', '1,5h', '3.600s']],
  ['maxRuntimeMs', /no usual value/, [true, 'on']],
  [
    'maxRuntimeMs',
    /such as 90s or 1h30m, or false to switch it off, got/,
    [
      0,
      -1,
      1.5,
      NaN,
      Infinity,
      2 ** 53,
      '',
      '0',
      '0s',
      '-5s',
      '0.1ms',
      '1h30',
      '1:30',
      '10⁶',
      '10³s',
      '2 months',
      'h',
      '5s later',
      '64 MB',
      '1s'.repeat(10_000),
      [5],
      {},
    ],
  ],
  ['pumpPollMs', /from 1 to 2147483647/, ['30d', 'off']],
  ['retainBytes', /MB or MiB;/, ['64M', '64m']],
  ['retainBytes', /could be bits; write Mi?B/, ['64Mb', '64 Mib']],
  [
    'retainBytes',
    /a size such as 64 MB or 256MiB, got/,
    ['90s', '1MB 2kB', 'MB', '0 MB', '9999999 TB', 'off'],
  ],
  ['maxConcurrentJobsPerOwner', /a whole number above 0, got/, ['10k', '1.5', 'ten', '0x10', 'off']],
  ['maxAgeDays', /minutes or months/, ['6m', '6M', '1y6m']],
  ['maxAgeDays', /days above 0/, [0, '1 month']],
  ['port', /from 0 to 65535/, ['65536', '']],
  ['enabled', /on, off, yes, no/, [1, 'maybe']],
])('%s says %s', (field, message, spellings) => {
  for (const spelling of spellings) {
    expect(parse(field, spelling).error?.issues, spelling).toMatchObject([
      { path: [field], message: expect.stringMatching(message) },
    ])
  }
})

test('an option that is refused is named, under kinds too', () => {
  expect(() => createJobRegistry({ kinds: { bash: { maxRuntimeMs: '1M' } } })).toThrow(
    /months[^]*kinds\.bash\.maxRuntimeMs/,
  )
  expect(() => createJobRegistry({ kinds: { bash: { maxRuntime: 5 } } })).toThrow(
    /maxRuntime"[^]*kinds\.bash/,
  )
})
