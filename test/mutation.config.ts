import { defineConfig } from 'vitest/config'

// Each mutant reruns the tests that reach it, so the searches are smaller and the largest is left out.
// A test that fails for any other reason counts as a kill: keep files isolated and the timeout generous.
export default defineConfig({
  test: {
    include: ['test/{machines,core,harness}/**/*.test.ts'],
    exclude: ['**/misbehaviour.test.ts'],
    env: { RUNS: '25', OWNERS: '1' },
    testTimeout: 15_000,
  },
})
