import { expect, test } from 'vitest'
import { between, formatDuration } from '../../src/text/duration.ts'

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000]

test('durations read as a person would say them', () => {
  const times = [0.5, 999, 1000, 59_999, 90_000, HOUR, 2 * HOUR + 5 * MINUTE, 24 * HOUR, 76 * HOUR + MINUTE]
  expect(times.map(formatDuration)).toEqual(['0ms', '999ms', '1s', '59s', '1m', '1h', '2h 5m', '1d', '3d 4h'])
  expect([between(SECOND, 3 * SECOND), between(3 * SECOND, SECOND)]).toEqual(['2s', '0ms'])
})
