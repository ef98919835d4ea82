import { onTestFinished } from 'vitest'
import RingJobs from '../../src/harness/ring/plugin.ts'
import journalRow, { readHistory } from '../../src/journal.ts'
import { newFile } from './history.ts'
import { producer } from './producer.ts'
import { simulatedHost } from './simulated-host.ts'
import { mountRingTools } from './stand-in/ring-tools.ts'

/** A simulated ring host with the stand-ins for its tools, the journal, and the agent `ann`. */
export async function ringHost(config, journalConfig) {
  const host = await simulatedHost(RingJobs, config, { records: true, controller: false })
  host.addAgent('ann')
  const tools = await mountRingTools(host.ctx, 'ann')
  const file = newFile()
  const journal = await host.ctx.plugin(journalRow, { file, ...journalConfig })
  onTestFinished(async () => {
    for (const job of started) await job.end()
    await journal.dispose()
  })
  const started = []
  function command(options) {
    const job = producer(options)
    started.push(job)
    return job
  }
  return {
    ...host,
    tools,
    file,
    history: () => readHistory({ file }),
    listed: () => host.jobs.list('ann').map(({ label }) => label),
    background(label, options) {
      const job = command({ label, ...options })
      tools.background(job.spec)
      return job
    },
    /** Its `answer` is what the tool call gives. */
    foreground(label, call, options) {
      const job = command({ label, ...options })
      return Object.assign(job, { answer: tools.foreground(job.spec, call) })
    },
  }
}
