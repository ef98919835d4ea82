// What the readers of a command share. The syntax is bash's, as `unbash` parses it.
import { parse, type Command, type Script, type Word } from 'unbash'

/** Programs that run the program that their arguments name. */
const WRAPPER = /^(?:timeout|env|nohup|time|nice|stdbuf|command|builtin|setsid|exec)$/
const WRAPPER_ARGUMENT = /^(?:-|\d|\w+=)/

export const wordsOf = ({ name, args }: Command): Word[] => [
  ...(name ? [name] : []),
  ...args.filter((arg) => arg.type === 'Word'),
]

export interface Invocation {
  /** Without its folder. Empty for a command that only assigns or redirects. */
  program: string
  /** The program as the command names it. */
  path: string
  args: string[]
}

export function invocationOf(command: Command): Invocation {
  let words = wordsOf(command).map(({ value }) => value)
  while (WRAPPER.test(words[0] ?? '')) {
    const next = words.findIndex((word, index) => index > 0 && !WRAPPER_ARGUMENT.test(word))
    words = next < 0 ? [] : words.slice(next)
  }
  const [path = '', ...args] = words
  return { program: path.slice(path.lastIndexOf('/') + 1), path, args }
}

/** The script of `bash -c '…'` or `eval`. */
export function scriptRunBy({ program, args }: Invocation): Script | undefined {
  if (program === 'eval') return parse(args.join(' '))
  const flag = /^(?:ba|da|z)?sh$/.test(program) ? args.findIndex((arg) => /^-[a-z]*c$/.test(arg)) : -1
  return flag < 0 ? undefined : parse(args[flag + 1] ?? '')
}

export const LONGEST_COMMAND = 64 * 1024

/** PowerShell's pipes and redirections are near enough to bash's, once its paths have no backslashes. */
export const parseScript = (command: string, kind: string): Script =>
  parse(kind === 'pwsh' ? command.replaceAll('\\', '/') : command)

/** Returns undefined for a command with one program and no redirection, which most are. */
export function parseCommand(command: string, kind: string): Script | undefined {
  return command.length > LONGEST_COMMAND || !/[>|;&\n]/.test(command)
    ? undefined
    : parseScript(command, kind)
}

const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`, 'i')

/** Commands that print text that they are given. */
export const ECHOES = oneOf('echo printf cat Write-Host Write-Output Get-Content')

/** Commands that prepare for the work, and end at once. */
export const PREPARATIONS = oneOf(String.raw`
  |cd pushd popd set export unset source \. mkdir rm touch true : Set-Location`)

/** Programs that filter or show text, or tidy up, and run no build or test. */
const UTILITIES = oneOf(String.raw`
  tail head tee [ef]?grep rg sed g?awk sort uniq wc cut tr tac nl less more jq column fold ts strings zcat
  ls find date pwd sleep wait kill pkill exit cp mv du df stat test \[ diff git gh curl journalctl
  Select-Object Select-String Tee-Object Out-\w+ Set-Content Add-Content select findstr`)

/** Such as `docker logs`, which shows another run's output. */
export const isUtility = ({ program, args }: Pick<Invocation, 'program' | 'args'>): boolean =>
  [ECHOES, PREPARATIONS, UTILITIES].some((names) => names.test(program)) || args.slice(0, 2).includes('logs')
