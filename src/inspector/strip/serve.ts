// The harness's side of the strip above the chat's input. The strip asks again and again, and no request is held
// open: a browser has six connections to a server, and the Desktop app's updater waits for every open request.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import type { AgentLink } from '../../catalog/agent-link.ts'
import { isInChat } from '../../catalog/filter.ts'
import { findJob } from '../../catalog/find.ts'
import { localSources, type FoundJob } from '../../catalog/sources.ts'
import { describeStop, stopJob } from '../../catalog/stop.ts'
import { parseOptions } from '../../config/faults.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import { contain, ignore } from '../../core/contract/foreign.ts'
import { CANNOT_SAMPLE } from '../../core/contract/processes.ts'
import type { JobKey } from '../../core/observe/record.ts'
import type { MonitorEvent } from '../../core/observe/types.ts'
import type { BrowserHandler } from '../../harness/row/browser.ts'
import type { HarnessLocal } from '../../harness/row/links.ts'
import { commandOf, shellCallOf, type Execution, type ToolResult } from '../../harness/row/shell-calls.ts'
import { foregroundResult, hasPassed } from '../../shell/foreground.ts'
import { currentTroubles, reportTrouble, withdrawTrouble } from '../../text/troubles.ts'
import { ChatJobs } from './chat-jobs.ts'
import type { StripAnswers, StripRequest } from './protocol.ts'
import { shown } from './view.ts'

const session = z.string().min(1)
const requestSchema: z.ZodType<StripRequest> = z.discriminatedUnion('type', [
  z.object({ session, type: z.literal('view') }),
  z.object({
    session,
    type: z.enum(['stop', 'dismiss', 'inspect']),
    id: z.string(),
    runId: z.string().min(1),
  }),
  z.object({ session, type: z.literal('dismiss trouble'), trouble: z.string() }),
  z.object({ session, type: z.literal('row'), callId: z.string() }),
])

function follow(ctx: Context, local: HarnessLocal, jobs: ChatJobs): void {
  const { monitor, describeOwner } = local
  function hearJob(event: MonitorEvent): void {
    if (event.type !== 'warning') jobs.noteJob(event)
    else if (event.warning.message.startsWith(CANNOT_SAMPLE)) reportTrouble(event.warning.message)
  }
  /** After a fix, a model often runs the failed command again in the foreground. */
  function hearResult(call: Execution, { isError, value }: ToolResult): void {
    const { name: kind, agent } = call
    if (!SHELL_KINDS.includes(kind) || agent === undefined || isError) return
    const { folder, isForeground } = shellCallOf(call, describeOwner)
    if (!isForeground) return
    if (value?.kind === 'promoted') jobs.notePromoted(String(value.jobId))
    if (jobs.failures.isEmpty) return
    const [label, output] = [commandOf(call, monitor), foregroundResult.safeParse(value).data]
    // A run that fails again is not listed, so the earlier failure must stay.
    if (output && !hasPassed(label, kind, output)) return
    jobs.failures.removeRepeatedBy({
      kind,
      label,
      folder,
      owner: agent.id,
      chat: describeOwner(agent.id)?.chat,
    })
  }
  ctx.effect(() => monitor.subscribe(hearJob), 'jobs strip')
  const hear = (call: Execution, result: ToolResult): void => contain(() => hearResult(call, result), ignore)
  ctx.on('tools/result' as never, hear as never)
}

/** `linkTo` opens the inspector, and gives its link with these fields. */
export function serveStrip(
  ctx: Context,
  local: HarnessLocal,
  linkTo: (place: Record<string, string>) => Promise<string>,
): BrowserHandler {
  const agentLink = (): AgentLink | undefined => ctx.get('jobAgent') as AgentLink | undefined
  const jobs = new ChatJobs(local, agentLink)
  follow(ctx, local, jobs)

  function jobIn(session: string, { id, runId }: JobKey): FoundJob {
    const job = findJob(localSources(local), { id, run: runId })
    if (!isInChat(job.record, session)) throw new Error(`${id} is not a job of this chat`)
    return job
  }

  async function stop(job: FoundJob): Promise<void> {
    // `describeStop` throws if the stop did not work.
    describeStop(await stopJob(job, { waitMs: 0 }), 'Stop')
    if (job.record.status === 'interrupted') jobs.failures.remove(job.record)
  }

  async function answer(request: StripRequest): Promise<StripAnswers[StripRequest['type']]> {
    const { session } = request
    switch (request.type) {
      case 'view':
        return { ...(await jobs.viewOf(session)), troubles: currentTroubles().map(shown) }
      case 'stop':
        return stop(jobIn(session, request))
      case 'dismiss':
        return jobs.failures.remove(request)
      case 'dismiss trouble':
        return currentTroubles()
          .filter((one) => shown(one) === request.trouble)
          .forEach(withdrawTrouble)
      case 'inspect':
        return linkTo({ owner: session, job: request.id, run: request.runId })
      case 'row':
        return agentLink()?.rowOf(session, request.callId)
    }
  }
  return (payload) => answer(parseOptions(requestSchema, payload, 'request'))
}
