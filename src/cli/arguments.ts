import { parseArgs } from 'node:util'
import { HISTORY_STATUSES, type HistoryFilter, type HistoryRecord } from '../journal/types.ts'

export const TABLE_ROWS = 50

export const HELP = `Usage: dsh-jobs-xstate history [options]

Lists the background jobs of this and earlier harness runs, the newest first.

  --status <list>  any of ${HISTORY_STATUSES.join(', ')}; comma-separated
  --owner <id>     only this session's jobs
  --since <age>    only jobs that started or ended within this long: 90s, 15m, 2h, 7d
  --limit <n>      at most this many (default: ${TABLE_ROWS} in the table, all with --json)
  --json           print an array of records
  --file <path>    the history file (default: $DSH_HOME/jobs-xstate/history.sqlite,
                   where DSH_HOME defaults to ~/.dsh)
  -v, --version    print the installed version
  -h, --help       print this`

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

function refuse(option: string, expected: string, got: string): never {
  throw new Error(`--${option} expects ${expected}, got "${got}"`)
}

function statusOf(text: string): HistoryRecord['status'] {
  const status = HISTORY_STATUSES.find((known) => known === text.trim().toLowerCase())
  return status ?? refuse('status', `one of ${HISTORY_STATUSES.join(', ')}`, text)
}

function timeAgo(text: string): number {
  const [, count, unit] =
    /^(\d+(?:\.\d+)?) ?([smhd])$/.exec(text.trim()) ??
    refuse('since', 'an age such as 90s, 15m, 2h or 7d', text)
  return Date.now() - Number(count) * UNIT_MS[unit!]!
}

const countOf = (text: string): number =>
  /^[1-9]\d*$/.test(text) ? Number(text) : refuse('limit', 'a whole number above 0', text)

export interface Request {
  filter: HistoryFilter
  file: string | undefined
  json: boolean
}

export function parseArguments(args: string[]): Request | 'help' | 'version' {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      status: { ...text, multiple: true },
      owner: text,
      since: text,
      limit: text,
      file: text,
      json: flag,
      version: { ...flag, short: 'v' },
      help: { ...flag, short: 'h' },
    },
  })
  if (values.help || args.length === 0) return 'help'
  if (values.version) return 'version'
  if (positionals.join(' ') !== 'history')
    throw new Error(`expected the command "history", got "${positionals.join(' ')}"`)
  const { status, owner, since, limit, file, json = false } = values
  const filter = {
    statuses: status?.flatMap((list) => list.split(',')).map(statusOf),
    owner,
    since: since === undefined ? undefined : timeAgo(since),
    limit: limit === undefined ? undefined : countOf(limit),
  }
  return { filter, file, json }
}
