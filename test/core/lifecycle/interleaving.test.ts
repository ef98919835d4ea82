import * as fc from 'fast-check'
import { test } from 'vitest'
import { DRIVERS } from '../../machines/drivers.ts'
import { PATHS } from '../../machines/job-graph.ts'
import { Player } from '../../machines/player.ts'
import { flush, registry } from '../../support/producer.ts'
import { check } from '../../support/seeded.ts'

// Service teardown, the clock and the options are shared, and would take other jobs off their paths.
const independentPaths = PATHS.filter((path) =>
  path.every(
    ({ type, by }) =>
      by !== 'service-teardown' &&
      !['setting', 'setsOptions', 'needsProcess'].some((need) => DRIVERS[type][need]),
  ),
)

test('jobs keep to their paths however they interleave, also from inside listeners, run and cancel', () =>
  check(
    300,
    fc.array(fc.constantFrom(...independentPaths), { minLength: 2, maxLength: 5 }),
    fc.array(fc.nat(9), { minLength: 40, maxLength: 40 }),
    async (paths, dice) => {
      let rolls = 0
      const roll = () => dice[rolls++ % dice.length]
      const ready = () => players.filter((player) => !player.busy && !player.isFinished)
      const interlude = () => {
        const callable = ready().filter((player) => !player.nextNeedsEmptyStack)
        callable[roll() % 5]?.play()
      }
      const host = registry({ maxConcurrentJobsPerOwner: 1 })
      const players = paths.map((path, index) => new Player(host, `owner-${index}`, path, interlude))
      let settling
      host.jobs.events.subscribe(
        { owners: 'all' },
        ({ type }) => type !== 'removed' && !settling && interlude(),
      )

      while (ready().length > 0) {
        ready()[roll() % ready().length].play()
        settling = true
        await flush()
        settling = false
        for (const player of players) player.expected.afterMicrotasks()
        for (const player of players) player.check()
      }
    },
  ))
