import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { repeats, workOf } from '../../src/shell/work.ts'

test.each([
  ['npm test', 'npm test 2>&1 | tail -30', true],
  ['npm test > test.log 2>&1; tail test.log', 'CI=1 timeout 60 npm run test', true],
  ['cd /shop && npm test', 'npm test', true],
  ['npm test', 'npm run build && npm test', true],
  ['git push', ' git push', true],
  ['npm run build && npm test', 'npm test', false],
  ['npm test', 'npm test -- cart', false],
  ['cd api && npm test', 'cd web && npm test', false],
  ['npm test', "echo 'npm test'", false],
  ['git push', 'git status', false],
])('%j is run again by %j: %s', (failed, later, isRerun) => {
  const [earlier, again] = [failed, later].map((command) => workOf(command, 'bash', resolve('/shop')))
  expect(repeats(again, earlier)).toBe(isRerun)
})
