// These take minutes, so they run apart from `npm test`.
import { defineConfig } from 'vitest/config'
import { withInstalledPackage } from '../vitest.config.ts'

export default defineConfig({
  test: {
    include: ['test/installed/{browser,loader,package,slow}/*.test.ts'],
    maxWorkers: 3,
    ...withInstalledPackage('test/support/install-versions.ts'),
  },
})
