import { EventEmitter, on } from 'node:events'
import {
  backgroundJob,
  newsIn,
  serveModel,
  type ModelRequest,
  type ModelServer,
  type Reply,
  type ToolCall,
} from './model.ts'

interface Turn {
  news: string[]
  request: ModelRequest
  answer(reply: Reply): void
}

/** A model that a script plays by hand, one turn at a time. */
export interface Puppet extends ModelServer {
  /** Everything it has been told after each of its replies, in order. */
  told: string[]
  /** Waits for its turn, and returns what is new to it. */
  listen(): Promise<string[]>
  /** Waits for its turn, and returns all that it was sent. */
  request(): Promise<ModelRequest>
  /** Calls a tool, and returns the result followed by any notices. */
  call(tool: string, args?: object): Promise<string[]>
  /** The same for several calls in one reply. */
  callAll(...calls: ToolCall[]): Promise<string[]>
  startJob(command: string): Promise<string[]>
  /** Ends the agent's turn. */
  say(text: string): Promise<void>
}

export async function startPuppet(): Promise<Puppet> {
  const arrivals = new EventEmitter()
  const turns = on(arrivals, 'turn')
  const told: string[] = []
  const server = await serveModel(
    (messages, request) =>
      new Promise((answer) => {
        const news = newsIn(messages)
        if (messages.some(({ role }) => role === 'assistant')) told.push(...news)
        arrivals.emit('turn', { news, request, answer })
      }),
  )
  let current: Promise<Turn> | undefined
  const turn = (): Promise<Turn> => (current ??= turns.next().then(({ value }) => (value as [Turn])[0]))
  const listen = async (): Promise<string[]> => (await turn()).news
  const reply = async (content: Reply): Promise<void> => {
    const open = await turn()
    current = undefined
    open.answer(content)
  }
  return {
    ...server,
    told,
    listen,
    request: async () => (await turn()).request,
    call: (tool, args = {}) => reply({ tool, args }).then(listen),
    callAll: (...calls) => reply(calls).then(listen),
    startJob: (command) => reply(backgroundJob(command)).then(listen),
    say: (text) => reply({ say: text }),
  }
}
