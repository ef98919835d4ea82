// Tells whether a command repeats an earlier one. A model varies the pipes, redirections and `cd` around the same work.
import { resolve } from 'node:path'
import { invocationsIn } from './pipes.ts'
import { isUtility, LONGEST_COMMAND, parseScript, type Invocation } from './syntax.ts'

const CHANGE_OF_FOLDER = /^(?:cd|pushd|(?:Set|Push)-Location)$/i
/** PowerShell's assignments and conditions parse as programs. */
const NO_PROGRAM = /^(?:\$.*|Pop-Location|[{}])$/i

/** Flags that change only what a run prints or how soon it gives up, and the start of PowerShell's `*>`. */
const IMMATERIAL = /^(?:-[qvxs]+|--(?:quiet|silent|verbose|(?:no-)?color(?:=\w+)?|tb=\w+)|--|\*)$/

/** `npm run test` and `npm.cmd test` are `npm test`, and `npx tsc` and `python -m pytest` are the tools themselves. */
function wordsOf({ path, args }: Invocation): string[] {
  const words = [path.replace(/^\.\/|\.(?:cmd|exe)$/g, ''), ...args.filter((arg) => !IMMATERIAL.test(arg))]
  const start = words.slice(0, 2).join(' ')
  if (/^(?:npm|pnpm|yarn|bun) run$/.test(start)) return words.toSpliced(1, 1)
  return words.slice(/^python3? -m$/.test(start) ? 2 : start.startsWith('npx ') ? 1 : 0)
}

/**
 * Has an entry for each build, test or other program that the command runs, with its folder and arguments. Where a
 * here-document or a variable hides the work, the one entry is the whole command.
 */
export function workOf(command: string, kind: string, startFolder: string): string[] {
  const isReadable = command.length <= LONGEST_COMMAND && !command.includes('<<')
  const work: string[] = []
  let folder = startFolder
  for (const invocation of isReadable ? invocationsIn(parseScript(command, kind)) : []) {
    const { program, args } = invocation
    if (CHANGE_OF_FOLDER.test(program)) folder = resolve(folder, args.at(-1) ?? '')
    else if (!isUtility(invocation) && !NO_PROGRAM.test(program))
      work.push(JSON.stringify([folder, ...wordsOf(invocation)]))
  }
  const isKnown = work.length > 0 && !work.some((one) => one.includes('$'))
  return isKnown ? work : [JSON.stringify([startFolder, command.trim()])]
}

export const repeats = (later: string[], earlier: string[]): boolean =>
  earlier.every((one) => later.includes(one))
