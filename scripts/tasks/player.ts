// A real harness with a scripted model, which counts what a task costs.
import { launch } from '../harness/launch.ts'
import { startPuppet } from '../harness/puppet.ts'
import { connect } from '../harness/web-client.ts'
import { writeProject } from './project.ts'

export interface Model {
  workspace: string
  /** Starts a background job, and gives its id. This is not counted. */
  start(command: string): Promise<string>
  /** Rests until a job has ended. Nor is this. */
  finish(): Promise<unknown>
  /** Gives the tool's answer, and any notices. */
  call(tool: string, args: object): Promise<string>
  /** Ends its turn, and gives the notice that wakes it. That is a model call too. */
  rest(): Promise<string>
}

export interface Cost {
  /** The model's replies, from when the jobs have started until it knows what it wanted to. */
  calls: number
  /** What it was told in that time. */
  bytes: number
  /** From when that could first be known. */
  delayMs: number
}

/** Resolves once the model knows, to a promise of when it could first have known. */
export type Play = (model: Model) => Promise<{ knowableAt: Promise<number> | number }>

export type Overhear = (said: string, told?: string) => void

export interface Player {
  play(task: Play, overhear?: Overhear): Promise<Cost>
  /** The size of the tools' definitions, which go with every request. */
  toolBytes: number
  stop(): Promise<void>
}

export async function startPlayer(home: string): Promise<Player> {
  const puppet = await startPuppet()
  const harness = launch(home, 'web', puppet.url)
  writeProject(harness.workspace)
  const web = await connect(harness)
  await web.createSession('tasks')
  await web.prompt('tasks', 'go')

  const rest = (): Promise<string[]> => puppet.say('Waiting.').then(() => puppet.listen())

  async function play(task: Play, overhear?: Overhear): Promise<Cost> {
    const cost = { calls: 0, bytes: 0 }
    const started: string[] = []
    function count(said: string, news: string[]): string {
      const told = news.join('\n')
      cost.calls++
      cost.bytes += Buffer.byteLength(told)
      overhear?.(said, told)
      return told
    }
    // The stock tools stop waking an agent that has not heard from its user for a while.
    await puppet.say('Ready.')
    await web.prompt('tasks', 'next')
    const { knowableAt } = await task({
      workspace: harness.workspace,
      async start(command) {
        overhear?.(`${command} &`)
        started.push(/job (\S+)/.exec((await puppet.startJob(command))[0]!)![1]!)
        return started.at(-1)!
      },
      finish: rest,
      call: async (tool, args) => count(`${tool} ${JSON.stringify(args)}`, await puppet.call(tool, args)),
      rest: async () => count('ends its turn', await rest()),
    })
    // Before the jobs are stopped, or a server could be gone before it was seen to listen.
    const delayMs = Date.now() - (await knowableAt)
    for (const id of started) {
      await puppet.call('job_kill', { job_id: id })
      await puppet.call('job_output', { job_id: id, wait: true })
    }
    return { ...cost, delayMs }
  }

  return {
    play,
    toolBytes: Buffer.byteLength(JSON.stringify((await puppet.request()).tools)),
    async stop() {
      await harness.stop()
      puppet.close()
    },
  }
}
