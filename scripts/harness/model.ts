// A stand-in for the model: an OpenAI-style streaming chat endpoint on loopback.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { inBackground, SHELL } from './shell.ts'

export interface Message {
  role: string
  content: string | null
}

export interface ModelRequest {
  messages: Message[]
  tools?: { function: { name: string } }[]
}

export interface ToolCall {
  tool: string
  args: object
}

export type Reply = { say: string } | ToolCall | ToolCall[]

export interface ModelServer {
  url: string
  close(): void
}

function streamOf(reply: Reply): string {
  const delta =
    'say' in reply
      ? { content: reply.say }
      : {
          tool_calls: [reply].flat().map(({ tool, args }, index) => ({
            index,
            id: randomUUID(),
            type: 'function',
            function: { name: tool, arguments: JSON.stringify(args) },
          })),
        }
  const choice = {
    index: 0,
    delta: { role: 'assistant', ...delta },
    finish_reason: 'say' in reply ? 'stop' : 'tool_calls',
  }
  return `data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`
}

export async function serveModel(
  respond: (messages: Message[], request: ModelRequest) => Reply | Promise<Reply>,
): Promise<ModelServer> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => respond((body as ModelRequest).messages, body as ModelRequest))
      .then((reply) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(streamOf(reply)))
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  }
}

/** What the harness has added since the model last spoke: tool results, notices and prompts. */
export function newsIn(messages: Message[]): string[] {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    .map(({ content }) => content ?? '')
}

export const backgroundJob = (command: string): ToolCall => ({ tool: SHELL, args: inBackground(command) })
