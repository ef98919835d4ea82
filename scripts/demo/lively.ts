// The scripted model of `npm run web`: at each prompt it starts jobs that are worth watching.
import { backgroundJob, newsIn, type Message, type Reply } from '../harness/model.ts'

/** The programs are in `workspace/`. */
const COMMANDS = [
  'node dev-server.mjs',
  'node build.mjs --release',
  'node test.mjs --all',
  'node migrate.mjs --database shop',
  'node lint.mjs src',
]

/** A stock notice, one of ours, or the output that comes with one. */
const NOTICE = /background job |job_output|^From the log of/

export function livelyReply(messages: Message[]): Reply {
  const sinceLastAnswer = messages.slice(
    messages.findLastIndex(({ role, content }) => role === 'assistant' && content) + 1,
  )
  const started = sinceLastAnswer.filter(({ role }) => role === 'tool').length
  if (started === 0 && newsIn(messages).every((text) => NOTICE.test(text))) {
    return { say: 'Noted.' }
  }
  const command = COMMANDS[started]
  if (command !== undefined) return backgroundJob(command)
  return {
    say: 'I am a scripted model: each message starts these jobs again. Try `/jobs` and `/jobs inspect`.',
  }
}
