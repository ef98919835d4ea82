#!/usr/bin/env node
import { createRequire } from 'node:module'
import { defaultFile } from '../journal/home.ts'
import { readHistory } from '../journal/read.ts'
import { tellUser } from '../text/terminal.ts'
import { HELP, parseArguments, TABLE_ROWS, type Request } from './arguments.ts'
import { jsonOf, tableOf } from './table.ts'

function history({ filter, file = defaultFile(), json }: Request): string {
  if (json) return jsonOf(readHistory({ ...filter, file }))
  const { limit = TABLE_ROWS } = filter
  const records = readHistory({ ...filter, file, limit: limit + 1 })
  if (records.length > limit)
    return `${tableOf(records.slice(0, limit))}\nThere are older jobs; --limit shows more.`
  if (records.length > 0) return tableOf(records)
  return readHistory({ file, limit: 1 }).length > 0 ? 'No job matches.' : `No job history yet in ${file}`
}

function answerTo(request: ReturnType<typeof parseArguments>): string {
  if (request === 'help') return HELP
  if (request !== 'version') return history(request)
  return (createRequire(import.meta.url)('dsh-jobs-xstate/package.json') as { version: string }).version
}

let request: ReturnType<typeof parseArguments> | undefined
try {
  request = parseArguments(process.argv.slice(2))
  console.log(answerTo(request))
} catch (error) {
  tellUser((error as Error).message)
  if (request === undefined) console.error('See: dsh-jobs-xstate --help')
  process.exitCode = request === undefined ? 2 : 1
}
