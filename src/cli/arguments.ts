import { createRequire } from 'node:module'
import { Command, InvalidArgumentError, Option } from 'commander'
import type { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import { filePath } from '../config/paths.ts'
import { age, amount, COUNT, limit, toggle, wholeFrom } from '../config/values.ts'
import { compile, Pattern } from '../logs/read/pattern.ts'
import { nativePattern } from '../text/pattern.ts'

export const TABLE_ROWS = 50

/** The words of the table's STATUS column, and then the harness's word for a job that exited with any code. */
const STATUSES = ['running', 'succeeded', 'failed', 'killed', 'interrupted', 'completed']

export interface Options {
  run?: string
  file?: string
  json?: boolean
  follow?: boolean
  tail?: number
  grep?: Pattern
  context?: number
  beforeContext?: number
  afterContext?: number
  errors?: boolean
  failed?: boolean
  status?: string[]
  owner?: string
  /** An age, in milliseconds. */
  since?: number
  limit?: number
}

export interface Request {
  command: 'list' | 'logs' | 'stop' | 'inspect' | 'history'
  /** Empty for a command that takes none. */
  ids: string[]
  options: Options
}

const NOTES = `An id means the newest job with that id. A pattern is a regular expression,
and ignores case unless it has a capital letter.`

const parserFor =
  <Value>(schema: z.ZodType<Value>) =>
  (text: string): Value => {
    const { data, error } = schema.safeParse(text)
    if (error) throw new InvalidArgumentError(error.issues[0]!.message.replace(/^expected/, 'It expects'))
    return data
  }

/** A limit that is switched off is infinite. */
const countOf = (schema: z.ZodType<number | false>): ((text: string) => number) =>
  parserFor(schema.transform((count) => (count === false ? Infinity : count)))

const lineCount = countOf(
  limit({ ...COUNT, expected: 'a number of lines', accepts: (count) => count === 0 || COUNT.accepts(count) }),
)

const contextCount = parserFor(
  amount({ ...COUNT, expected: 'a number of lines up to 10000', accepts: wholeFrom(0, 10_000) }),
)

function runIn(text: string): string {
  if (text.trim() !== '') return text.trim().toLowerCase()
  throw new InvalidArgumentError('It expects a run, or the start of one, as list and history show it')
}

function statusesIn(list: string, earlier: string[] = []): string[] {
  const statuses = list.split(',').map((text) => text.trim().toLowerCase())
  if (statuses.every((status) => STATUSES.includes(status))) return [...earlier, ...statuses]
  throw new InvalidArgumentError(`It expects one of ${STATUSES.join(', ')}`)
}

/** As the agent's tools read it. This is no host's process, so lookaround and the like are not refused. */
async function patternOf(pattern: string): Promise<Pattern> {
  try {
    return await compile(pattern)
  } catch (refusal) {
    try {
      return new Pattern(pattern, nativePattern(pattern))
    } catch {
      throw refusal
    }
  }
}

function newProgram(): Command {
  const { version } = createRequire(import.meta.url)('dsh-jobs-xstate/package.json') as { version: string }
  const program: Command = new Command('dsh-jobs-xstate')
    .version(version, '-v, --version', 'print the installed version')
    .exitOverride()
    .helpCommand(false)
    .configureOutput({ outputError() {} })
    .addHelpText(
      'after',
      () => `\n${[...program.commands.map((command) => command.helpInformation()), NOTES].join('\n')}`,
    )

  function add(usage: string, description: string, ...own: Option[]): void {
    const command = program.command(usage).description(description)
    const run = new Option('--run <run>', 'only this run of a harness; the start of its id will do')
    for (const option of [...own, run.argParser(runIn)]) command.addOption(option)
  }
  const json = new Option('--json', 'print an array of records')
  const file = new Option(
    '--file <path>',
    'the history (default: $DSH_HOME/jobs-xstate/history.sqlite, where DSH_HOME defaults to ~/.dsh)',
  ).argParser(parserFor(filePath))

  add('list', 'The live jobs of every running harness, after those that left something running', json)
  add(
    'logs <id>',
    "A job's output. The agent still gets all of it.",
    new Option('-f, --follow', 'go on printing until the job ends'),
    new Option('-n, --tail <n>', 'only the last n lines').argParser((text) =>
      text === 'all' ? Infinity : lineCount(text),
    ),
    new Option('--grep <pattern>', 'only the lines that match'),
    new Option('-C, --context <n>', 'with --grep: n lines on each side too').argParser(contextCount),
    new Option('-B, --before-context <n>', 'n lines before').argParser(contextCount),
    new Option('-A, --after-context <n>', 'n lines after').argParser(contextCount),
    new Option(
      '--errors',
      'only what explains a failure: the first errors, the summary and the end',
    ).conflicts(['follow', 'tail', 'grep']),
    file,
  )
  add('stop <id...>', 'Stops live jobs, or what ended ones left running', file)
  add('inspect', "Prints the link to the inspector's page")
  add(
    'history',
    'The jobs of this and earlier runs, the newest first',
    new Option('--failed', 'only those that failed, crashed or had a non-zero exit'),
    new Option(
      '--grep <pattern>',
      'only those with a match in the label, id, status, detail, title or folder',
    ),
    new Option('--status <list>', `any of ${STATUSES.join(', ')} (with any exit code)`).argParser(statusesIn),
    new Option('--owner <name>', "only this chat's and its subagents', by Session id or part of the title"),
    new Option('--since <age>', 'only those that ran within the last 90s, 1h30m, 7d…').argParser(
      parserFor(age),
    ),
    new Option(
      '--limit <n>',
      `at most this many, or off (default: ${TABLE_ROWS}, all with --json)`,
    ).argParser(countOf(limit(COUNT, TABLE_ROWS))),
    json,
    file,
  )
  return program
}

/** Commander takes no value for a switch, as in `--json=off`, and no option before its command. */
function inUsualForm(given: string[], { commands }: Command): string[] {
  const options = commands.flatMap((command) => command.options)
  const isSwitch = (arg?: string): boolean => options.some(({ long, required }) => long === arg && !required)
  // Of a cluster such as -fn, the last letter counts.
  const takesValue = (arg = ''): boolean =>
    options.some(
      ({ long, short, required }) => required && [long, short].includes(arg.replace(/^-\w+(?=\w$)/, '-')),
    )
  let args: string[] = []
  for (const arg of given) {
    const [, flag, value] = /^(--\w+)=(.*)/s.exec(arg) ?? []
    if (!isSwitch(flag)) args.push(arg)
    else if (parseOptions(toggle, value, `value for ${flag}`)) args.push(flag!)
    else args = args.filter((other) => other !== flag)
  }
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !takesValue(args[index - 1]))
  return at > 0 ? [args[at]!, ...args.toSpliced(at, 1)] : args
}

/** Gives nothing once it has printed the help or the version. Rejects with what is wrong. */
export async function parseArguments(args: string[]): Promise<Request | undefined> {
  const program = newProgram()
  try {
    const isHelp = args.length === 0 || args[0] === 'help'
    program.parse(isHelp ? ['--help'] : inUsualForm(args, program), { from: 'user' })
  } catch (error) {
    if ((error as { exitCode?: number }).exitCode === 0) return undefined
    throw new Error((error as Error).message.replace(/^error: /, ''), { cause: error })
  }
  const chosen = program.commands.find((command) => command.name() === program.args[0])!
  const options = chosen.opts<Options>()
  const { grep } = options as { grep?: string }
  const { context, beforeContext, afterContext } = options
  if (grep === undefined && (context ?? beforeContext ?? afterContext) !== undefined)
    throw new Error('context is around a match, so it needs --grep')
  if (grep !== undefined) options.grep = await patternOf(grep)
  return { command: chosen.name() as Request['command'], ids: chosen.args, options }
}
