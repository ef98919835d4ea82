import { defineConfig } from 'vitest/config'

export const withInstalledPackage = (...furtherSetup: string[]) => ({
  globalSetup: ['test/support/install-once.ts', 'test/support/install-chromium.ts', ...furtherSetup],
  testTimeout: 120_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 20_000 } },
})

export default defineConfig({
  test: {
    // One more than the two cores that this is timed on, since the harness tests spend much time waiting.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/*/**/*.test.ts', '!test/installed/**'],
          testTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
          // The searches make much short-lived garbage.
          execArgv: ['--min-semi-space-size=64'],
        },
      },
      {
        test: {
          name: 'installed',
          include: ['test/installed/**/*.test.ts', '!test/installed/{browser,loader,package,slow}/**'],
          ...withInstalledPackage(),
        },
      },
    ],
  },
})
