import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { repeats, workOf } from '../../src/shell/work.ts'

test.each([
  ['npm test', 'npm test 2>&1 | tail -30', true],
  ['npm test > test.log 2>&1; tail test.log', 'CI=1 timeout 60 npm run test', true],
  ['cd /shop && npm test', 'npm test', true],
  ['npm test', 'npm run build && npm test', true],
  ['git push', ' git push', true],
  ['cd py && pytest -q', 'cd py && timeout 60 pytest -q', true],
  ['pytest -q', 'python3 -m pytest -xv', true],
  ['npx tsc --noEmit', 'tsc --noEmit', true],
  ['pytest', 'pytest -k cart', false],
  ['npm run build && npm test', 'npm test', false],
  ['npm test', 'npm test -- cart', false],
  ['cd api && npm test', 'cd web && npm test', false],
  ['npm test', "echo 'npm test'", false],
  ['git push', 'git status', false],
  ['./a/run.sh', './b/run.sh', false],
  ['cargo run build', 'cargo build', false],
  ['python - <<E\nprint(1)\nE', 'python - <<E\nprint(2)\nE', false],
  ['for f in a b; do pytest $f; done', 'for f in c; do pytest $f; done', false],
])('%j is run again by %j: %s', (failed, later, isRerun) => {
  const [earlier, again] = [failed, later].map((command) => workOf(command, 'bash', resolve('/shop')))
  expect(repeats(again, earlier)).toBe(isRerun)
})

test.each([
  ['$env:CI=1; npm test', 'npm test'],
  ['npm.cmd test *>&1 | Select-Object -Last 30', 'npm test'],
  ['.\\build.ps1; if ($LASTEXITCODE -ne 0) { exit 1 }', './build.ps1'],
  ['Push-Location api; npm test; Pop-Location', 'cd api; npm test'],
])('in PowerShell, %j is run again by %j', (failed, later) => {
  const [earlier, again] = [failed, later].map((command) => workOf(command, 'pwsh', resolve('/shop')))
  expect(again).toEqual(earlier)
})
