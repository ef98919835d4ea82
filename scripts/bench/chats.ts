// A real web harness whose chats a benchmark plays, one at a time.
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { launch } from '../harness/launch.ts'
import { startPuppet, type Puppet } from '../harness/puppet.ts'
import { connect } from '../harness/web-client.ts'

export interface Chats {
  model: Puppet
  pid: number
  workspace: string
  /** Gives the model a turn in this Session, which is created if it is new. */
  open(session: string): Promise<void>
  /** Returns the job's id. */
  start(command: string): Promise<string>
  /** Milliseconds from the model's call to its next request. Throws unless the answer has each text. */
  time(tool: string, args?: object, expected?: string[]): Promise<number>
  stop(): Promise<void>
}

/** For a file that a job touches, since asking the harness would do some of the work that is to be timed. */
export async function untilExists(file: string): Promise<void> {
  for (const start = Date.now(); !existsSync(file); await sleep(10))
    if (Date.now() - start > 120_000) throw new Error(`no job made ${file}`)
}

export async function startChats(home: string): Promise<Chats> {
  const model = await startPuppet()
  // The shell leaves up to 64 MiB of each job's output in the temporary folder, so that goes with the home.
  const { env } = process
  process.env = { ...env, TMPDIR: home }
  const harness = launch(home, 'web', model.url)
  process.env = env
  const web = await connect(harness)
  const sessions = new Set<string>()
  return {
    model,
    pid: harness.child.pid!,
    workspace: harness.workspace,
    async open(session) {
      if (!sessions.has(session)) await web.createSession(session)
      sessions.add(session)
      await web.prompt(session, 'go')
      await model.listen()
    },
    async start(command) {
      const [answer = ''] = await model.startJob(command)
      return /bash-\d+/.exec(answer)?.[0] ?? Promise.reject(new Error(`no job started: ${answer}`))
    },
    async time(tool, args, expected = []) {
      const start = performance.now()
      const [answer = ''] = await model.call(tool, args)
      const millis = performance.now() - start
      const missing = expected.find((text) => !answer.includes(text))
      if (missing) throw new Error(`${tool} did not answer with "${missing}":\n${answer}`)
      return millis
    },
    async stop() {
      await harness.stop()
      model.close()
    },
  }
}
