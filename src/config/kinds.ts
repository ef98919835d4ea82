// Any plugin may bring a kind of its own, so an unknown name is no error. One that is nearly right is a warning.
import leven from 'leven'
import { json } from '../text/quote.ts'

export const SHELL_KINDS = ['bash', 'pwsh']

/** Their work is done in the host, so a helper process of theirs says nothing of how it is going. */
export const IN_HOST_KINDS = ['workflow', 'pty-send', 'subagent']

/** These open no port and watch no file. */
export const AGENT_KINDS = ['subagent', 'workflow']

const HARNESS_KINDS = [...SHELL_KINDS, ...IN_HOST_KINDS]

/** What a harness's user might call them instead. */
export const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ...['shell', 'sh', 'zsh'].map((name) => [name, 'bash'] as const),
  ...['powershell', 'cmd'].map((name) => [name, 'pwsh'] as const),
  ...['pty', 'terminal', 'terminal_send'].map((name) => [name, 'pty-send'] as const),
  ['subagent_fork', 'subagent'],
])

const lettersOf = (name: string): string => [...name].sort().join('')

/** Two wrong letters would make `task` a typo for `bash`, so a short name gets one, or a swap. */
function isTypoFor(kind: string, name: string): boolean {
  const allowed = kind.length > 4 || lettersOf(kind) === lettersOf(name) ? 2 : 1
  return leven(kind, name, { maxDistance: allowed + 1 }) <= allowed
}

export function typosAmong(names: string[], otherNames?: ReadonlyMap<string, string>): string[] {
  return names.flatMap((name) => {
    if (HARNESS_KINDS.includes(name)) return []
    const folded = name.trim().toLowerCase()
    const meant = otherNames?.get(folded) ?? HARNESS_KINDS.find((kind) => isTypoFor(kind, folded))
    return meant
      ? `kinds has ${json(name)}, which covers only jobs of exactly that kind. Did you mean "${meant}"?`
      : []
  })
}
