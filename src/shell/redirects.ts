// The files to which a command sends its output, found without running it.
import { homedir } from 'node:os'
import { basename, isAbsolute, resolve } from 'node:path'
import {
  forEachChild,
  type Assignment,
  type Command,
  type Redirection,
  type Script,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash'
import { DISCARDED } from '../core/contract/shell.ts'
import { ECHOES, invocationOf, PREPARATIONS, scriptRunBy, wordsOf } from './syntax.ts'

export interface Redirect {
  /** As the command has it. */
  name: string
  /** Left out if only running the command would tell. */
  path?: string
  /** Stderr goes there, or the name says that it is a log. Any other file is data. */
  isLog: boolean
  /** When the command first empties the file. */
  emptied: 'at once' | 'later' | 'never'
}

const LOG_NAME = /(?:^|[._-])log(?:\.\d+|\.txt)?$|^nohup\.out$/i
const OWN_STREAMS: Record<string, string> = { '/dev/stdout': '1', '/dev/stderr': '2' }
const POWERSHELL_WRITERS = /^(?:Out-File|Set-Content|Add-Content)$/i

type Target = Pick<Redirect, 'name' | 'path'> & { appends: boolean }

/** What a subshell inherits, and cannot change for its parent. A value that cannot be known is `undefined`. */
interface Scope {
  folder: string | undefined
  variables: Record<string, string | undefined>
  /** By descriptor. A stream that the job itself hears has no target. */
  targets: Record<string, Target | undefined>
  /** Stdout goes into a pipe. */
  isPiped: boolean
}

const subshellOf = (scope: Scope): Scope => ({
  ...scope,
  variables: { ...scope.variables },
  targets: { ...scope.targets },
})

function expandParts(parts: readonly WordPart[], scope: Scope): string | undefined {
  const texts = parts.map((part) => {
    if (part.type === 'Literal' || part.type === 'SingleQuoted') return part.value
    if (part.type === 'DoubleQuoted') return expandParts(part.parts, scope)
    const name = /^\$\{?(\w+)\}?$/.exec(part.text === '$(pwd)' ? '$PWD' : part.text)?.[1] ?? ''
    return name === 'PWD' ? scope.folder : scope.variables[name]
  })
  return texts.every((text) => typeof text === 'string') ? texts.join('') : undefined
}

function expand({ text, value, parts }: Word, scope: Scope): string | undefined {
  const expanded = parts ? expandParts(parts, scope) : value
  return /^~(?:\/|$)/.test(text) ? expanded?.replace('~', homedir) : expanded
}

function pathOf(word: Word | undefined, scope: Scope): string | undefined {
  const path = word && expand(word, scope)
  if (!path || path === '-') return undefined
  return isAbsolute(path) ? resolve(path) : scope.folder && resolve(scope.folder, path)
}

const targetOf = (word: Word, scope: Scope, appends: boolean): Target => ({
  name: /^\$null$/i.test(word.value) ? DISCARDED : (expand(word, scope) ?? word.value),
  path: pathOf(word, scope),
  appends,
})

function redirect(scope: Scope, redirections: readonly Redirection[]): void {
  for (const redirection of redirections) {
    if (redirection.type !== 'Redirect' || redirection.operator.startsWith('<')) continue
    const { operator, descriptor, target } = redirection
    if (target === undefined || descriptor?.type === 'FileDescriptorVariable') continue
    const isCopy = operator === '>&' && /^[\d-]+$/.test(target.value)
    const copied = isCopy ? target.value : OWN_STREAMS[target.value]
    const isBoth = operator.startsWith('&') || (operator === '>&' && !isCopy)
    const isFile = copied === undefined && !target.text.startsWith('>(')
    const own = isFile ? targetOf(target, scope, operator.endsWith('>>')) : scope.targets[copied ?? '']
    for (const stream of isBoth ? [1, 2] : [descriptor?.value ?? 1]) scope.targets[stream] = own
  }
}

class Walker {
  readonly redirects = new Map<string, Redirect>()
  /** The paths that the command itself prints as they grow, with `tail -f`. */
  readonly printed = new Set<string | undefined>()
  /** Something that takes time has run by now. */
  private hasWorked = false

  walk(node: SyntaxNode, scope: Scope): void {
    if (node.type === 'Command') return this.run(node, scope)
    if (node.type === 'Word') return
    // A function's body runs at some later time.
    if (node.type === 'Function') this.hasWorked = true
    if (node.type === 'For') scope.variables[node.name.value] = undefined
    if (node.type === 'Redirected') {
      const { targets } = scope
      scope.targets = { ...targets }
      redirect(scope, node.redirects)
      this.walk(node.command, scope)
      scope.targets = targets
    } else if (node.type === 'Pipeline' && node.commands.length > 1) {
      for (const command of node.commands.slice(0, -1))
        this.walk(command, { ...subshellOf(scope), isPiped: true, targets: { 2: scope.targets[2] } })
      this.walk(node.commands.at(-1)!, subshellOf(scope))
    } else {
      const isApart =
        node.type === 'Subshell' || node.type === 'Function' || (node.type === 'Statement' && node.background)
      const own = isApart ? subshellOf(scope) : scope
      forEachChild(node, (child) => this.walk(child, own))
    }
  }

  private run(command: Command, scope: Scope): void {
    const invocation = invocationOf(command)
    const { program, args } = invocation
    const own = command.name?.value === 'exec' ? scope : subshellOf(scope)
    redirect(own, command.redirects)
    const script = scriptRunBy(invocation)
    if (script) return this.walk(script, own)

    const operands = wordsOf(command).filter(({ value }, index) => index > 0 && !/^-./.test(value))
    const { 1: stdout, 2: stderr } = own.targets
    // What `echo` writes is a file's content, unless the file is a log.
    const isOutput = !ECHOES.test(program) && !PREPARATIONS.test(program)
    if (stdout && (isOutput || LOG_NAME.test(basename(stdout.name)))) this.note(stdout, false)
    if (stderr && (isOutput || stderr.name !== DISCARDED)) this.note(stderr, stderr.name !== DISCARDED)
    if (program === 'tee' && (own.isPiped || stdout))
      for (const word of operands) this.note(targetOf(word, scope, /(?:^| )--?a/.test(args.join(' '))), false)
    if (POWERSHELL_WRITERS.test(program) && operands[0]) this.note(targetOf(operands[0], scope, true), false)
    if (program === 'tail' && !stdout && args.some((arg) => /^-\w*f|^--follow/i.test(arg)))
      for (const word of operands) this.printed.add(pathOf(word, scope))
    if (/^(?:cd|pushd|popd)$/.test(program)) scope.folder = pathOf(operands[0], scope)
    for (const one of program === '' ? command.prefix : command.args)
      if (one.type === 'Assignment') this.assign(one, scope)
    this.hasWorked ||= isOutput
  }

  private assign({ name, value, append }: Assignment, scope: Scope): void {
    scope.variables[name] = value.type === 'Word' && !append ? expand(value, scope) : undefined
  }

  private note({ name, path, appends }: Target, hasStderr: boolean): void {
    const known = this.redirects.get(path ?? name)
    const emptied = appends ? 'never' : this.hasWorked ? 'later' : 'at once'
    this.redirects.set(path ?? name, {
      name,
      path,
      isLog: known?.isLog || hasStderr || LOG_NAME.test(basename(name)),
      emptied: known && known.emptied !== 'never' ? known.emptied : emptied,
    })
  }
}

/** `folder` is where the command begins. */
export function redirectsOf(script: Script, folder: string | undefined): Redirect[] {
  const walker = new Walker()
  const { HOME, TMPDIR, USER } = process.env
  walker.walk(script, { folder, variables: { HOME, TMPDIR, USER }, targets: {}, isPiped: false })
  return [...walker.redirects.values()].filter(({ path }) => path === undefined || !walker.printed.has(path))
}
