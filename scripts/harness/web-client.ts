import { randomUUID } from 'node:crypto'
import type { Harness } from './launch.ts'

/** The calls that the harness's own web page makes. */
interface WebClient {
  url: string
  call(method: string, payload: object): Promise<unknown>
  createSession(sessionId: string, agentPreset?: string): Promise<unknown>
  /** Nothing, if there is no such command. */
  command(sessionId: string, line: string): Promise<{ kind: string; text: string } | undefined>
  prompt(sessionId: string, text: string): Promise<unknown>
}

interface Answer {
  result: { ok: boolean; value: unknown }
}

export async function connect(harness: Harness): Promise<WebClient> {
  const url = await harness.printed(/http:\/\/127\.0\.0\.1:\d+(?=\s)/)
  async function call(method: string, payload: object): Promise<unknown> {
    const response = await fetch(`${url}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    const { result } = (await response.json()) as Answer
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result)}`)
    return result.value
  }
  return {
    url,
    call,
    createSession: (sessionId, agentPreset) =>
      call('session.create', { sessionId, agentPreset, cwd: harness.workspace }),
    command: (agentId, line) =>
      call('commands/execute', { args: { agentId, line, images: [] } }).then(
        (done) => (done as { result: never } | undefined)?.result,
      ),
    prompt: (sessionId, text) =>
      call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] }),
  }
}
