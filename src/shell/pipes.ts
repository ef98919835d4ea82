// What a command's pipes and lists do to the exit code and the output of the programs in them.
import { forEachChild, type Script, type SyntaxNode } from 'unbash'
import { reportsFailure, VERDICT_BYTES } from '../logs/excerpt/verdict.ts'
import { invocationOf, isUtility, scriptRunBy, type Invocation } from './syntax.ts'

/** Every program that the node runs, in order, other than in a substitution. */
export function invocationsIn(node: SyntaxNode): Invocation[] {
  if (node.type === 'Command') {
    const invocation = invocationOf(node)
    const script = scriptRunBy(invocation)
    return script ? invocationsIn(script) : [invocation]
  }
  const all: Invocation[] = []
  if (node.type !== 'Word') forEachChild(node, (child) => void all.push(...invocationsIn(child)))
  return all
}

const workIn = (nodes: readonly SyntaxNode[]): Invocation[] =>
  nodes.flatMap(invocationsIn).filter((invocation) => !isUtility(invocation))

/** The program that the node ends with, unless that passes on an exit code, as `exit $?` does. */
function lastProgramOf(node: SyntaxNode): string | undefined {
  const { program = '', args = [] } = invocationsIn(node).at(-1) ?? {}
  const passesOn = program === 'exit' ? args[0] !== '0' : /^(?:|test|\[)$/.test(program)
  return passesOn ? undefined : program
}

interface Options {
  errexit: boolean
  pipefail: boolean
}

/** The program whose exit code 0 can stand for the node's, though a build or test in the node has failed. */
function hiderIn(node: SyntaxNode, options: Options): string | undefined {
  const among = (nodes: readonly SyntaxNode[]): string | undefined =>
    nodes.map((one) => hiderIn(one, options)).findLast(Boolean)
  const after = (earlier: readonly SyntaxNode[], last: SyntaxNode): string | undefined =>
    workIn(earlier).length > 0 ? lastProgramOf(last) : undefined
  switch (node.type) {
    case 'Script':
    case 'CompoundList': {
      const last = node.commands.at(-1)
      if (last === undefined || options.errexit) return among(node.commands)
      return hiderIn(last, options) ?? after(node.commands.slice(0, -1), last)
    }
    case 'AndOr': {
      const or = node.operators.lastIndexOf('||') + 1
      // Where more work follows `||`, that is a second try, and the exit code is the second try's.
      const isSecondTry = or > 0 && workIn(node.commands.slice(or)).length > 0
      const fallback = or > 0 && !isSecondTry ? after(node.commands.slice(0, or), node) : undefined
      return among(node.commands) ?? fallback
    }
    case 'Pipeline':
      return options.pipefail ? among(node.commands) : after(node.commands.slice(0, -1), node)
    case 'Statement':
    case 'Redirected':
      return hiderIn(node.command, options)
    case 'Subshell':
    case 'BraceGroup':
    case 'For':
    case 'While':
      return hiderIn(node.body, options)
    case 'Command': {
      const script = scriptRunBy(invocationOf(node))
      return script && hiderIn(script, options)
    }
  }
}

/** For a command that has exited with 0: the program whose code that is, if the output reports a failure. */
export function hiderOfFailure(script: Script, lastOutput: (bytes: number) => string): string | undefined {
  const flags = invocationsIn(script).flatMap(({ program, args }) => (program === 'set' ? args : []))
  const isSet = (flag: RegExp): boolean => flags.some((one) => flag.test(one))
  const errexit = isSet(/^-[a-z]*e|^errexit$/) && !isSet(/^\+[a-z]*e/)
  const program = hiderIn(script, { errexit, pipefail: isSet(/^pipefail$/) })
  if (program === undefined) return undefined
  const runs = new Set(workIn([script]).map((run) => JSON.stringify(run)))
  // A command that repeats a run, or ends with one, may be running its tests again, after a fix.
  const hasSeveralRuns = isUtility({ program, args: [] }) && runs.size > 1
  return reportsFailure(lastOutput(VERDICT_BYTES), hasSeveralRuns) ? program : undefined
}

/** Some wait for the end of their input, and the others buffer what they write to anything but a terminal. */
function holdsBack({ program, args }: Invocation): boolean {
  const has = (flag: RegExp): boolean => args.some((arg) => flag.test(arg))
  if (/^(?:tail|head|sort|wc|tac|cut|tr|uniq|g?awk)$/.test(program)) return !has(/fflush/)
  if (/^(?:[ef]?grep|rg|sed)$/.test(program)) return !has(/^(?:--line-buffered|--unbuffered|-u)$/)
  return /^select(?:-object)?$/i.test(program) && has(/^-last$/i)
}

/** The program that holds back the output of the last pipe that has work in it. */
export function holderIn(node: SyntaxNode): string | undefined {
  if (node.type === 'Command') {
    const script = scriptRunBy(invocationOf(node))
    return script && holderIn(script)
  }
  if (node.type === 'Pipeline' && node.commands.length > 1) {
    const isUnbuffered = (one: SyntaxNode): boolean => one.type === 'Command' && one.name?.value === 'stdbuf'
    const filters = node.commands.slice(1).filter((one) => !isUnbuffered(one))
    return workIn([node]).length > 0 ? filters.flatMap(invocationsIn).findLast(holdsBack)?.program : undefined
  }
  let holder: string | undefined
  if (node.type !== 'Word') forEachChild(node, (child) => void (holder = holderIn(child) ?? holder))
  return holder
}
