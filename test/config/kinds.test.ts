import { expect, test } from 'vitest'
import { OTHER_NAMES, typosAmong } from '../../src/config/kinds.ts'

test.each([
  ['bash', ['Bash', 'bsah', 'bas', 'bashh', 'bash ', 'shell']],
  ['pwsh', ['PWSH', 'pswh', 'PowerShell']],
  ['workflow', ['workflows', 'work-flow', 'worklfow']],
  ['pty-send', ['pty_send', 'ptySend', 'terminal']],
  ['subagent', ['sub-agent', 'subagents']],
])('a typo for %s is told', (kind, names) => {
  expect(typosAmong(names, OTHER_NAMES)).toEqual(
    names.map((name) => expect.stringMatching(new RegExp(`"${name}".* Did you mean "${kind}"\\?$`))),
  )
})

test("real kinds, and those of a program's own, are not", () => {
  expect(
    typosAmong(['bash', 'pwsh', 'subagent', 'task', 'test', 'build', 'monitor', 'constructor', 'shell', '']),
  ).toEqual([])
})
