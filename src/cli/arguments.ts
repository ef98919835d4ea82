import { parseArgs } from 'node:util'
import type { z } from 'zod'
import { filePath } from '../config/paths.ts'
import { age, COUNT, limit, readBy, toggle } from '../config/values.ts'
import { HISTORY_STATUSES, type HistoryRecord } from '../core/observe/record.ts'
import { grepFor } from '../journal/filter.ts'
import type { Query } from '../journal/read.ts'
import { TABLE_ROWS } from './help.ts'

const text = { type: 'string' } as const

const OPTIONS = {
  status: { ...text, multiple: true },
  owner: text,
  since: text,
  limit: text,
  file: text,
  run: text,
  grep: text,
  tail: { ...text, short: 'n' },
  json: text,
  failed: text,
  follow: text,
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const

/** The parser gives a switch no value, and so would refuse `--json=off`. */
const SWITCHES = new Map([
  ['--json', '--json=on'],
  ['--failed', '--failed=on'],
  ['--follow', '--follow=on'],
  ['-f', '--follow=on'],
])

const FLAGS_OF = {
  list: ['json', 'run'],
  logs: ['follow', 'tail', 'grep', 'run', 'file'],
  stop: ['run', 'file'],
  inspect: ['run'],
  history: ['failed', 'grep', 'status', 'owner', 'since', 'limit', 'json', 'run', 'file'],
} satisfies Record<string, (keyof typeof OPTIONS)[]>

export type Command = keyof typeof FLAGS_OF

export interface Request {
  command: Command
  /** Empty for a command that takes none. */
  id: string
  run: string | undefined
  grep: RegExp | undefined
  filter: Query
  file: string | undefined
  json: boolean
  follow: boolean
  tail: number | undefined
}

const pattern = readBy<RegExp, string>((value) => {
  const source = String(value)
  try {
    return grepFor(source)
  } catch (cause) {
    const why = (cause as Error).message.split(': ').at(-1)!.toLowerCase()
    throw new Error(
      `expected a regular expression, got "${source}": ${why}. A backslash before any of ( ) [ * + ? \\ makes it plain text`,
      { cause },
    )
  }
})

const runStart = readBy<string, string>((value) => {
  const start = String(value).trim().toLowerCase()
  if (start === '') throw new Error('expected a run, or the start of one, as list and history show it')
  return start
})

const lineCount = limit({
  ...COUNT,
  expected: 'a number of lines',
  accepts: (count) => count === 0 || COUNT.accepts(count),
})

function flagValue<Value>(
  flag: string,
  schema: z.ZodType<Value>,
  text: string | undefined,
): Value | undefined {
  if (text === undefined) return undefined
  const { data, error } = schema.safeParse(text)
  if (error) throw new Error(`--${flag} ${error.issues[0]!.message.replace(/^expected/, 'expects')}`)
  return data
}

function statusOf(text: string): HistoryRecord['status'] {
  const status = HISTORY_STATUSES.find((known) => known === text.trim().toLowerCase())
  if (status) return status
  throw new Error(`--status expects one of ${HISTORY_STATUSES.join(', ')}, got "${text}"`)
}

function commandIn([word = '', ...rest]: string[], flags: string[]): Pick<Request, 'command' | 'id'> {
  if (!Object.hasOwn(FLAGS_OF, word))
    throw new Error(`expected one of the commands ${Object.keys(FLAGS_OF).join(', ')}, got "${word}"`)
  const command = word as Command
  const takesId = command === 'logs' || command === 'stop'
  if (takesId && rest.length === 0)
    throw new Error(`${command} expects a job's id, as list and history show it`)
  if (rest.length > Number(takesId))
    throw new Error(`${command} expects ${takesId ? 'one id' : 'only options'}, got "${rest.join(' ')}"`)
  const known: string[] = FLAGS_OF[command]
  const stray = flags.find((flag) => !known.includes(flag))
  if (stray) throw new Error(`${command} has no --${stray}; it takes --${known.join(', --')}`)
  return { command, id: rest[0] ?? '' }
}

export function parseArguments(args: string[]): Request | 'help' | 'version' {
  const { values, positionals } = parseArgs({
    args: args
      .flatMap((arg) => (arg.startsWith('-fn') ? ['-f', `-${arg.slice(2)}`] : arg))
      .map((arg) => SWITCHES.get(arg) ?? arg),
    allowPositionals: true,
    options: OPTIONS,
  })
  if (values.help || args.length === 0 || positionals[0] === 'help') return 'help'
  if (values.version) return 'version'
  const isOn = (flag: 'json' | 'failed' | 'follow'): boolean => flagValue(flag, toggle, values[flag]) ?? false
  const named = commandIn(positionals, Object.keys(values))
  const [run, grep] = [flagValue('run', runStart, values.run), flagValue('grep', pattern, values.grep)]
  const ageMs = flagValue('since', age, values.since)
  const most = flagValue('limit', limit(COUNT, TABLE_ROWS), values.limit)
  const tail = values.tail === 'all' ? false : flagValue('tail', lineCount, values.tail)
  return {
    ...named,
    run,
    grep,
    filter: {
      statuses: values.status?.flatMap((list) => list.split(',')).map(statusOf),
      failed: isOn('failed'),
      grep,
      run,
      owner: values.owner,
      since: ageMs === undefined ? undefined : Date.now() - ageMs,
      limit: most === false ? Infinity : most,
    },
    file: flagValue('file', filePath, values.file),
    json: isOn('json'),
    follow: isOn('follow'),
    tail: tail === false ? undefined : tail,
  }
}
