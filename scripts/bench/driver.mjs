// A row for the real harness. `/time` runs jobs through the stock tools, with no model's turns to dilute the time.
import { randomUUID } from 'node:crypto'
import { performance } from 'node:perf_hooks'

export const inject = ['commands', 'tools']

export function apply({ commands, tools }) {
  async function handler({ agent, rawInput }) {
    const { signal } = new globalThis.AbortController()
    const call = async (name, args) => {
      const result = await tools.execute({ callId: randomUUID(), name, arguments: args, agent, signal })
      return result.content[0].text
    }
    const { shell, args, count } = JSON.parse(rawInput)
    const start = performance.now()
    for (let done = 0; done < count; done++) {
      const job_id = (await call(shell, args)).split(' ').at(-1)
      const answer = await call('job_output', { job_id, wait: true, timeout_ms: 60_000 })
      if (!answer.includes('exit code: 0')) return { kind: 'error', text: answer.slice(-500) }
    }
    return { kind: 'success', text: String(performance.now() - start) }
  }
  commands.register({ name: 'time', description: 'Time some jobs', input: { hint: 'JSON' }, handler })
}
