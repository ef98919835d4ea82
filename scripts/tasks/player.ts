// A real harness with a scripted model, which counts what a task costs.
import { setTimeout as sleep } from 'node:timers/promises'
import { launch } from '../harness/launch.ts'
import type { ToolCall } from '../harness/model.ts'
import { startPuppet } from '../harness/puppet.ts'
import { connect } from '../harness/web-client.ts'
import { writeProject } from './project.ts'

/** Each of these is one request, and gives what is new in it. */
export interface Model {
  /** Calls tools in one reply. */
  call(...calls: ToolCall[]): Promise<string>
  /** Ends its turn. If nothing has woken it after so long, the user asks. */
  rest(patienceMs?: number): Promise<string>
  /** Of the background jobs that it has started, in order. */
  ids: string[]
}

export interface Cost {
  /** After the one that has the user's prompt, up to the one in which the model has its answer. */
  requests: number
  /** The tools' results and the notices, each counted once. */
  readBytes: number
  /** The tools' names and arguments. */
  writtenBytes: number
  isRight: boolean
}

/** Resolves to whether the model has got the right answer. */
export type Play = (model: Model) => Promise<boolean>

export type Overhear = (calls: ToolCall[], told: string) => void

export const USER_ASKS = 'Is anything wrong?'

export interface Player {
  play(task: Play, overhear?: Overhear): Promise<Cost>
  /** The size of the system prompt and the tools' definitions, which go with every request. */
  fixedBytes(): number
  stop(): Promise<void>
}

export async function startPlayer(home: string): Promise<Player> {
  const puppet = await startPuppet()
  const harness = launch(home, 'web', puppet.url)
  const web = await connect(harness)
  let [sessions, fixedBytes] = [0, 0]

  async function play(task: Play, overhear?: Overhear): Promise<Cost> {
    const cost = { requests: 0, readBytes: 0, writtenBytes: 0 }
    const [session, ids] = [`task-${++sessions}`, [] as string[]]
    function count(calls: ToolCall[], news: string[]): string {
      const told = news.join('\n')
      cost.requests++
      cost.readBytes += Buffer.byteLength(told)
      for (const { tool, args } of calls) cost.writtenBytes += Buffer.byteLength(tool + JSON.stringify(args))
      for (const text of news) ids.push(...(/^started background job (\S+)/.exec(text)?.slice(1) ?? []))
      overhear?.(calls, told)
      return told
    }
    async function rest(patienceMs = 60_000): Promise<string> {
      await puppet.say('Waiting.')
      if (!(await Promise.race([puppet.listen(), sleep(patienceMs, false, { ref: false })])))
        await web.prompt(session, USER_ASKS)
      return count([], await puppet.listen())
    }

    writeProject(harness.workspace)
    await web.createSession(session)
    await web.prompt(session, 'go')
    const { messages, tools } = await puppet.request()
    fixedBytes = Buffer.byteLength(messages[0]!.content + JSON.stringify(tools))
    const isRight = await task({
      ids,
      rest,
      call: async (...calls) => count(calls, await puppet.callAll(...calls)),
    })
    for (const id of ids) {
      await puppet.call('job_kill', { job_id: id })
      await puppet.call('job_output', { job_id: id, wait: true })
    }
    await puppet.say('Done.')
    return { ...cost, isRight }
  }

  return {
    play,
    fixedBytes: () => fixedBytes,
    async stop() {
      await harness.stop()
      puppet.close()
    },
  }
}
