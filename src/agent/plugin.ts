// The row `jobs-xstate-agent`: the model's tools `job_wait` and `job_log`, and the notices.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { BYTES, limitOf, milliseconds, wholeFrom } from '../config/values.ts'
import type { RowConfig } from '../harness/row/config.ts'
import { monitorIn, rowPlugin } from '../harness/row/plugin.ts'
import { EXCERPT_BYTES } from '../logs/excerpt/digest.ts'
import { noticeCompactions } from './compaction-notices.ts'
import { noticeCrashes } from './crash-notices.ts'
import { noticeEndings } from './ending-notices.ts'
import { Excerpts } from './excerpts.ts'
import { Host } from './host.ts'
import { noticeEndedLeftovers, noticeLeftovers } from './leftover-notices.ts'
import { logTool } from './log-tool.ts'
import { Messenger } from './messenger.ts'
import { Shown } from './shown.ts'
import { silenceExcuses } from './silence-excuses.ts'
import { noticeStalls } from './stall-notices.ts'
import { noticeSubagentEnds } from './subagent-notices.ts'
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
})

function start(ctx: Context, config: RowConfig<typeof schema>): void {
  if (monitorIn(ctx) === undefined) return
  const host = new Host(ctx)
  const messenger = new Messenger(host)
  const shown = new Shown(host)
  const excerpts = new Excerpts()
  const waits = new Waits(host, messenger, shown, excerpts)
  const tools = new ToolRegistration(host, [waitTool(host, waits), logTool(host, shown, excerpts)])
  noticeEndings(host, messenger, shown, excerpts)
  noticeCrashes(host, messenger, tools)
  noticeLeftovers(host, messenger)
  noticeEndedLeftovers(host, messenger)
  noticeSubagentEnds(host, messenger)
  noticeCompactions(host, messenger, waits)
  const setStallLimits = noticeStalls(host, messenger, shown, silenceExcuses(host, waits))
  // Last, since a cancel during a later writer would lose an ending that a wait has kept quiet.
  messenger.beforeRequests((agent, add) => waits.beforeRequest(agent, add))
  function configure({ excerptBytes, ...limits }: z.output<typeof schema>): void {
    setStallLimits(limits)
    excerpts.maxBytes = excerptBytes
  }
  configure(config.current.value)
  config.follow(configure)
}

export default rowPlugin({ name: 'jobs-xstate-agent', schema }, start)
