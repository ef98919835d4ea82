// These take minutes, so they run apart from `npm test`.
import { defineConfig } from 'vitest/config'
import { FOR_SEARCHES, PATIENCE, SLOW } from '../vitest.config.ts'

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'installed',
          include: ['test/installed/*/*.test.ts'],
          globalSetup: ['bundle-command', 'install-once', 'install-chromium', 'install-versions'].map(
            (name) => `test/support/${name}.ts`,
          ),
          ...PATIENCE,
        },
      },
      {
        test: {
          name: 'slow',
          include: [...SLOW, 'test/machines/tree.test.ts'],
          globalSetup: 'test/support/bundle-command.ts',
          ...PATIENCE,
          ...FOR_SEARCHES,
        },
      },
    ],
  },
})
