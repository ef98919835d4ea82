// A simulated host whose agent has a shell tool. The test plays each command, so no process runs.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { agentHost } from './agent-host.ts'
import { emptyFolder } from './real-harness.ts'

const KEPT_BYTES = 20_000

export const exited = (code) => ({ status: 'completed', detail: `exit code: ${code}` })

export async function shellHost(api, { kind = 'bash', ...options } = {}) {
  const [host, folder] = [await agentHost(api, options), emptyFolder()]
  let [job, result, spills] = [undefined, undefined, 0]
  host.ctx.tools.register({
    name: kind,
    description: 'Run a command',
    parameters: { type: 'object' },
    output: {
      schema: { type: 'object' },
      render: (_args, { stdout }) => [{ type: 'text', text: stdout?.text ?? 'started' }],
    },
    async execute({ command, run_in_background }, { agent }) {
      if (!run_in_background) return result
      job = agent.start({ kind, label: command })
      return { jobId: job.id }
    },
  })

  async function addAgent(id, header) {
    const agent = await host.addAgent(id, { header: { cwd: folder, ...header } })
    /** What the row adds to the next request. */
    const added = async () =>
      (await agent.beginStep()).filter((text) => !/^background job/.test(text)).join('\n')
    const begin = async (command, args) => (
      await agent.call(kind, { command, run_in_background: true, ...args }),
      job
    )
    return Object.assign(agent, {
      added,
      begin,
      async runJob(command, output, outcome = exited(1), args) {
        const own = await begin(command, args)
        own.append(output)
        await own.end(outcome)
        return added()
      },
      /** As the harness does, it cuts a long output to its end, and keeps the whole in a file. */
      async runInForeground(command, output, exitCode = 1) {
        const [spillPath, truncated] = [join(folder, `spill-${++spills}`), output.length > KEPT_BYTES]
        writeFileSync(spillPath, output)
        const stdout = { text: output.slice(-KEPT_BYTES), truncated, ...(truncated && { spillPath }) }
        result = { exitCode, stdout, stderr: { text: '', truncated: false } }
        return [await agent.call(kind, { command }), await added()]
      },
    })
  }

  return { ...host, folder, addAgent, ann: await addAgent('bea') }
}
