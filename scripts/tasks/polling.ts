// What the plays share: polling with the stock tools, and free ports.
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import type { ToolCall } from '../harness/model.ts'
import type { Model } from './player.ts'
import { read } from './task.ts'

/** A shorter wait would cost more requests, and a longer one more delay. */
const POLL_MS = 2000
const MOST_POLLS = 30

// The harness adds a reproach to the answer when a call is repeated exactly.
let polls = 0
const poll = (id: string): ToolCall => ({
  tool: 'job_output',
  args: { job_id: id, wait: true, timeout_ms: POLL_MS + (polls++ % 10) },
})

/** `first` goes in the same reply as the first poll. */
export async function pollUntil(
  model: Model,
  isDone: (told: string) => boolean,
  ...first: ToolCall[]
): Promise<string> {
  let told = ''
  // One wait passes the time for all of the jobs.
  for (let count = 0; count < MOST_POLLS && !isDone(told); count++)
    told += await model.call(...first.splice(0), poll(model.ids[0]!), ...model.ids.slice(1).map(read))
  return told
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}
