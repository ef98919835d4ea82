// Tells whether a command repeats an earlier one. A model varies the pipes, redirections and `cd` around the same work.
import { resolve } from 'node:path'
import { invocationsIn } from './pipes.ts'
import { isUtility, LONGEST_COMMAND, parseScript } from './syntax.ts'

/** Has an entry for each build, test or other program that the command runs, with its folder and arguments. */
export function workOf(command: string, kind: string, startFolder: string): string[] {
  const work: string[] = []
  let folder = startFolder
  for (const invocation of command.length > LONGEST_COMMAND
    ? []
    : invocationsIn(parseScript(command, kind))) {
    const { program, args } = invocation
    if (/^(?:cd|pushd|Set-Location)$/i.test(program)) folder = resolve(folder, args.at(-1) ?? '')
    // `npm run test` and `npm test` are the same.
    else if (!isUtility(invocation))
      work.push(JSON.stringify([folder, program, ...args.slice(args[0] === 'run' ? 1 : 0)]))
  }
  return work.length > 0 ? work : [JSON.stringify([startFolder, command.trim()])]
}

export const repeats = (later: string[], earlier: string[]): boolean =>
  earlier.every((one) => later.includes(one))
