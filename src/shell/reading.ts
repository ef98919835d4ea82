// Whether a command surely changes no file.
import { forEachChild, parse, type SyntaxNode } from 'unbash'
import { invocationOf, LONGEST_COMMAND } from './syntax.ts'

/** `curl` is not among them, since a dev server compiles a module only when that is requested. */
const READER =
  /^(?:ls|cat|head|tail|[ef]?grep|rg|wc|cut|tr|nl|jq|diff|stat|du|df|pwd|cd|date|echo|printf|sleep|true|which|ps|ss|lsof|tree)$/
const GIT_READER = /^(?:status|diff|log|show|blame|grep|ls-files|rev-parse)$/
/** Of `find`, `sed` and `git`. */
const WRITING_OPTION = /^(?:-[a-zA-Z]*i(?:\.\w+)?$|--in-place|-(?:delete|exec|ok|fprint|fls)|--output)/
/** Once these are taken out, any other `>` may write a file, and a substitution may run anything. */
const HARMLESS_REDIRECT = /[12&]?>\s*(?:&[12]|\/dev\/null)/g

function isReading(node: SyntaxNode): boolean {
  if (node.type === 'Command') {
    const { program, args } = invocationOf(node)
    const mayRead =
      program === 'git'
        ? GIT_READER.test(args[0] ?? '')
        : program === 'find' || (program === 'sed' && args[0] === '-n')
    return READER.test(program) || (mayRead && !args.some((arg) => WRITING_OPTION.test(arg)))
  }
  let isAllReading = true
  if (node.type !== 'Word') forEachChild(node, (child) => void (isAllReading &&= isReading(child)))
  return isAllReading
}

export const onlyReads = (command: string): boolean =>
  command.length <= LONGEST_COMMAND &&
  !/[>`]|[$<]\(/.test(command.replace(HARMLESS_REDIRECT, '')) &&
  isReading(parse(command))
