// The plugin `jobs-xstate-agent`: the model's tools `job_wait` and `job_log`, and the notices.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import type { AgentLink } from '../catalog/agent-link.ts'
import { BYTES, limitOf, milliseconds, toggle, wholeFrom } from '../config/values.ts'
import { isShuttingDown } from '../harness/internals/loader.ts'
import type { RowConfig } from '../harness/row/config.ts'
import { monitorIn, rowPlugin } from '../harness/row/plugin.ts'
import { EXCERPT_BYTES } from '../logs/excerpt/digest.ts'
import { CallRows } from './call-rows.ts'
import { Edits } from './edits/edits.ts'
import { excerptLastRuns } from './edits/ended-watchers.ts'
import { watcherStateOf } from './edits/watchers.ts'
import { Excerpts } from './excerpts.ts'
import { Host } from './host.ts'
import { logTool } from './log-tool.ts'
import { noticeCompactions } from './notices/compaction.ts'
import { noticeCutResults } from './notices/cut-results.ts'
import { EditNotices } from './notices/edits.ts'
import { Endings } from './notices/endings.ts'
import { markForegroundCommands } from './notices/foreground.ts'
import { noticeEndedLeftovers, noticeLeftovers } from './notices/leftovers.ts'
import { Outboxes } from './notices/outboxes.ts'
import { noticeRestarts } from './notices/restart.ts'
import { noticeStalls } from './notices/stalls.ts'
import { noticeSubagentEnds } from './notices/subagents.ts'
import { Reruns } from './reruns.ts'
import { Seen } from './seen.ts'
import { ToolRegistration } from './tool-registration.ts'
import { waitTool } from './wait/tool.ts'
import { Waits } from './wait/waits.ts'

const { usual, fewest, most } = EXCERPT_BYTES
const schema = z.strictObject({
  stallNoticeMs: limitOf(milliseconds(), 5 * 60_000),
  silenceNoticeMs: limitOf(milliseconds(), 30 * 60_000),
  excerptBytes: limitOf(
    {
      ...BYTES,
      expected: `a number of bytes from ${fewest} to ${most}, or a size such as 8 kB`,
      accepts: wholeFrom(fewest, most),
    },
    usual,
  ),
  checkEdits: toggle.default(true),
})

function start(ctx: Context, config: RowConfig<typeof schema>): void {
  if (monitorIn(ctx) === undefined) return
  const host = new Host(ctx)
  const [seen, edits] = [new Seen(host), new Edits(host)]
  const reruns = new Reruns(host, seen)
  const excerpts = new Excerpts(reruns)
  const outboxes = new Outboxes(host, excerpts)
  const endings = new Endings(host, outboxes, seen, excerpts)
  const waits = new Waits(outboxes, { host, seen, edits, endings, excerpts })
  const callRows = new CallRows()
  const tools = new ToolRegistration(host, [
    waitTool(host, callRows, waits),
    logTool(host, callRows, seen, excerpts),
  ])
  const link: AgentLink = {
    rowOf: (session, callId) => callRows.get(session, callId),
    watcherOf(id) {
      const agent = host.agent(host.monitor.job(id)?.owner)
      const reaction = agent && edits.reactionOf(agent, id)
      return reaction && watcherStateOf(reaction)
    },
  }
  ctx.provide('jobAgent', link)
  excerptLastRuns(host, edits, seen, excerpts)
  markForegroundCommands(host)
  noticeCutResults(host, outboxes, excerpts, reruns)
  noticeRestarts(host, outboxes, endings, tools)
  noticeLeftovers(host, outboxes)
  noticeEndedLeftovers(host, outboxes)
  noticeSubagentEnds(host, outboxes)
  noticeCompactions(host, outboxes, waits)
  const editNotices = new EditNotices(host, outboxes, seen, edits)
  const setStallLimits = noticeStalls(host, outboxes, seen)
  function close(): void {
    const isShutdown = isShuttingDown(ctx)
    // Unloading does not wait for the waits to close, because a search may be reading a disk that hangs.
    void waits.close(isShutdown).then(() => outboxes.close(isShutdown))
  }
  ctx.effect(() => close, 'jobs outboxes')
  function configure({ excerptBytes, checkEdits, ...limits }: z.output<typeof schema>): void {
    setStallLimits(limits)
    excerpts.maxBytes = excerptBytes
    editNotices.isOn = checkEdits
  }
  configure(config.current.value)
  config.follow(configure)
}

export default rowPlugin({ name: 'jobs-xstate-agent', schema }, start)
