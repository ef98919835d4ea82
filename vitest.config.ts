import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

/** Long enough for a busy machine. */
export const PATIENCE = { testTimeout: 120_000, hookTimeout: 300_000, expect: { poll: { timeout: 20_000 } } }

/** The searches make much short-lived garbage. */
export const FOR_SEARCHES = { execArgv: ['--min-semi-space-size=64'] }

/** Left out so that `npm test` stays under three minutes on a busy machine. */
export const SLOW = [
  // The largest searches.
  'test/harness/ring/misbehaviour.test.ts',
  'test/core/lifecycle/interleaving.test.ts',
  'test/{catalog/log,logs/excerpt}.test.ts',
  // These start many processes, or write large logs.
  'test/cli/{history,live,logs}.test.ts',
  'test/{agent/edit-loop,catalog/stop,control/socket,inspector/server,journal/record,logs/store}.test.ts',
]

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // `test/package.config.ts` has these, and explores the actor tree with two owners.
    exclude: ['test/installed/*/**', ...SLOW],
    globalSetup: 'test/support/bundle-command.ts',
    env: {
      OWNERS: '1',
      // For the many Node processes that tests start.
      NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/node'),
    },
    // Twice the cores that this is timed on, since many tests wait for real timers and processes.
    maxWorkers: 4,
    ...PATIENCE,
    ...FOR_SEARCHES,
  },
})
