#!/usr/bin/env node
import { createRequire } from 'node:module'
import { tellUser } from '../text/terminal.ts'
import { parseArguments, type Command, type Request } from './arguments.ts'
import { HELP } from './help.ts'
import { history } from './history.ts'
import { inspect } from './inspect.ts'
import { list } from './list.ts'
import { logs } from './logs.ts'
import { stop } from './stop.ts'

const COMMANDS: Record<Command, (request: Request) => void | Promise<void>> = {
  list,
  logs,
  stop,
  inspect,
  history,
}

const version = (): string =>
  (createRequire(import.meta.url)('dsh-jobs-xstate/package.json') as { version: string }).version

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // The reader, such as `head`, has had enough. Windows says EOF.
  if (code === 'EPIPE' || code === 'EOF') process.exit(0)
  tellUser(`cannot write the output: ${message}`)
  process.exit(1)
})

let request: ReturnType<typeof parseArguments> | undefined
try {
  request = parseArguments(process.argv.slice(2))
  if (typeof request === 'string') console.log(request === 'help' ? HELP : version())
  else await COMMANDS[request.command](request)
} catch (error) {
  // The parser's own messages have several lines.
  tellUser((error as Error).message.replaceAll('\n', ' '))
  if (request === undefined) console.error('See: dsh-jobs-xstate --help')
  process.exitCode = request === undefined ? 2 : 1
}
