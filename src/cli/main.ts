#!/usr/bin/env node
import { tellUser } from '../text/terminal.ts'
import { inspect, stop } from './actions.ts'
import { parseArguments, type Request } from './arguments.ts'
import { history } from './history.ts'
import { list } from './list.ts'
import { logs } from './logs.ts'

function run({ command, ids, options }: Request): void | Promise<void> {
  if (command === 'stop') return stop(ids, options)
  if (command === 'logs') return logs(ids[0]!, options)
  return { list, inspect, history }[command](options)
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has had enough. Windows says EOF.
  if (code === 'EPIPE' || code === 'EOF') process.exit(0)
  tellUser(`cannot write the output: ${message}`)
  process.exit(1)
})

let request: Request | undefined
try {
  request = await parseArguments(process.argv.slice(2))
  if (request) await run(request)
} catch (error) {
  // The parser's own messages have several lines.
  tellUser((error as Error).message.replaceAll('\n', ' '))
  if (request === undefined) console.error('See: dsh-jobs-xstate --help')
  process.exitCode = request === undefined ? 2 : 1
}
