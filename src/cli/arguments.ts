import { parseArgs } from 'node:util'
import type { z } from 'zod'
import { filePath } from '../config/paths.ts'
import { age, COUNT, limit, toggle } from '../config/values.ts'
import { HISTORY_STATUSES, type HistoryFilter, type HistoryRecord } from '../journal/types.ts'

export const TABLE_ROWS = 50

export const HELP = `Usage: dsh-jobs-xstate history [options]

Lists the background jobs of this and earlier harness runs, the newest first.

  --status <list>  any of ${HISTORY_STATUSES.join(', ')}; comma-separated
  --owner <id>     only this session's jobs
  --since <age>    only jobs that started or ended within this long: 90s, 1h30m, 7d
  --limit <n>      at most this many, or off (default: ${TABLE_ROWS} in the table, all with --json)
  --json           print an array of records
  --file <path>    the history file (default: $DSH_HOME/jobs-xstate/history.sqlite,
                   where DSH_HOME defaults to ~/.dsh)
  -v, --version    print the installed version
  -h, --help       print this`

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

export interface Request {
  filter: HistoryFilter
  file: string | undefined
  json: boolean
}

export function parseArguments(args: string[]): Request | 'help' | 'version' {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const
  const { values, positionals } = parseArgs({
    // The parser gives a switch no value, so a bare one is given it here.
    args: args.map((arg) => (arg === '--json' ? '--json=on' : arg)),
    allowPositionals: true,
    options: {
      status: { ...text, multiple: true },
      owner: text,
      since: text,
      limit: text,
      file: text,
      json: text,
      version: { ...flag, short: 'v' },
      help: { ...flag, short: 'h' },
    },
  })
  if (values.help || args.length === 0) return 'help'
  if (values.version) return 'version'
  if (positionals.join(' ') !== 'history')
    throw new Error(`expected the command "history", got "${positionals.join(' ')}"`)
  const ageMs = flagValue('since', age, values.since)
  const most = flagValue('limit', limit(COUNT, TABLE_ROWS), values.limit)
  const filter = {
    statuses: values.status?.flatMap((list) => list.split(',')).map(statusOf),
    owner: values.owner,
    since: ageMs === undefined ? undefined : Date.now() - ageMs,
    limit: most === false ? Infinity : most,
  }
  return {
    filter,
    file: flagValue('file', filePath, values.file),
    json: flagValue('json', toggle, values.json) ?? false,
  }
}
