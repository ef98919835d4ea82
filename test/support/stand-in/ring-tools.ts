// How the plugins of harness 0.2.2 and 0.2.3 use `ctx.jobs`, written from reading them. Each has the
// name, and makes the calls, of the one that it stands in for.

/** The longest notice that carries its job's output. */
const INLINE_BYTES = 2048

const statusOf = ({ status, progress, detail }) =>
  `[status: ${[status, progress ?? detail].filter(Boolean).join(', ')}]`

const isLive = ({ finishedAt }) => finishedAt === undefined

const textOf = ({ chunks, result = '' }) =>
  chunks.flatMap(({ channel, text }) => (channel === 'log' ? [] : text)).join('') + result

function toolJobs({ jobs }, tools) {
  const [keptForOutput, killedByModel] = [new Map(), new Set()]
  jobs.attachController('tool-jobs')

  function notify(job) {
    const heading = `${job.label} finished ${statusOf(job)}`
    const text = job.output.total <= INLINE_BYTES ? textOf(jobs.read(job.id, job.owner)) : undefined
    const fits =
      text !== undefined &&
      Buffer.byteLength(heading + text) <= Math.min(INLINE_BYTES, job.outputLimitBytes ?? Infinity)
    if (!fits) keptForOutput.set(job.id, text)
    tools.notices.push(`${heading} ${fits ? text : 'Read it with job_output.'}`.trim())
  }

  jobs.events.subscribe({ owners: 'scope' }, ({ type, job, awaited, cause }) => {
    if (type === 'removed') keptForOutput.delete(job.id)
    if (type !== 'settled' || killedByModel.delete(job.id)) return
    if (!awaited && cause !== 'teardown') notify(job)
  })

  tools.jobOutput = async (id, { wait = false } = {}) => {
    if (wait) await jobs.wait(id, 30_000, tools.owner)
    const read = jobs.read(id, tools.owner)
    const kept = keptForOutput.get(id) ?? ''
    keptForOutput.delete(id)
    return kept + textOf(read) + statusOf(read.job)
  }
  tools.jobKill = (id, reason) => {
    if (jobs.kill(id, tools.owner, reason) === 'requested') killedByModel.add(id)
  }
}

function toolBash({ jobs }, tools) {
  const { owner } = tools
  const start = (spec) => jobs.start({ ...spec, owner, toolCall: { callId: 'call', rootCallId: 'call' } })

  tools.background = start
  tools.foreground = async (spec, { timeoutMs = 60_000, signal } = {}) => {
    const id = start(spec)
    const job = await jobs.wait(id, timeoutMs, owner, signal).catch(() => {
      jobs.kill(id, owner, 'tool call aborted')
      return jobs.wait(id, timeoutMs, owner)
    })
    if (isLive(job)) return { promoted: id, output: textOf(jobs.read(id, owner)) }
    jobs.remove(id, owner)
    return statusOf(job)
  }
}

function jobController({ jobs }, tools) {
  tools.stopButton = (id) => jobs.kill(id, tools.owner, 'cancelled by the user')
}

/** The tools of the agent `owner`. They load again with each new backend. */
export async function mountRingTools(ctx, owner) {
  const tools = { owner, notices: [] }
  const plugins = { 'tool-jobs': toolJobs, 'tool-bash': toolBash, JobController: jobController }
  for (const [name, apply] of Object.entries(plugins)) {
    await ctx.plugin({ name, inject: ['jobs'], apply: (scoped) => apply(scoped, tools) })
  }
  return tools
}
