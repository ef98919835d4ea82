import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFields } from '../../src/config/fields.ts'
import { createJobRegistry } from '../../src/core.ts'
import { settingsSchema } from '../../src/core/settings.ts'
import { check } from '../support/seeded.ts'

const DEFAULTS = settingsSchema.parse({})

test('a slip costs its own field, however deep, and a misspelt limit is not guessed', () => {
  const config = {
    maxConcurrentJobsPerOwner: 3,
    maxRunTimeMs: '1h',
    quietAfterMs: '1M',
    kinds: { bash: { maxRuntimeMs: '2h', maxQuietMs: 'long', maxStaledMs: 5 }, workflow: 7 },
  }
  const { value, faults } = readFields(settingsSchema, config)
  expect(value).toEqual({
    ...DEFAULTS,
    maxConcurrentJobsPerOwner: 3,
    kinds: { bash: { maxRuntimeMs: 7_200_000 } },
  })
  expect(faults).toEqual(
    [
      /^quietAfterMs: /,
      /^kinds.bash.maxQuietMs: /,
      /^kinds.bash: .*"maxStaledMs"/,
      /^kinds.workflow: /,
      /"maxRunTimeMs"/,
    ].map((fault) => expect.stringMatching(fault)),
  )
  expect(() => createJobRegistry(config)).toThrow('maxRunTimeMs')
})

test('nothing that is written keeps a sound field from applying', async () => {
  const key = fc.constantFrom('retainBytes', 'maxRuntimeMs', 'kinds', 'bash', '__proto__', 'constructor', '')
  const anything = fc.anything({
    key,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
  })
  await check(1000, fc.dictionary(key, anything), (config) => {
    const { value, faults } = readFields(settingsSchema, { ...config, pumpPollMs: 7 })
    expect(value.pumpPollMs).toBe(7)
    if (settingsSchema.safeParse(config).success) expect(faults).toEqual([])
  })
})
