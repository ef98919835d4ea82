// What a harness answers on its control socket. Only this package's command asks.
import { endedLeftovers, type EndedLeftovers } from '../catalog/ended-leftovers.ts'
import { localRegistry, type FoundJob, type Local } from '../catalog/sources.ts'
import type { KillAnswer } from '../core/contract/types.ts'
import { recordOf, type HistoryRecord } from '../core/observe/record.ts'
import type { JobReport } from '../core/observe/types.ts'
import { answer, answerJson, type Handler } from '../http/server.ts'
import { isToken } from '../http/token.ts'
import type { Log, Span } from '../logs/log.ts'
import { pidSpace } from '../processes/identity.ts'

export interface LiveRecord
  extends
    Omit<HistoryRecord, 'status'>,
    Pick<JobReport, 'status' | 'progress' | 'silentMs' | 'activity' | 'ports' | 'waitsOn'> {
  harnessPid: number
}

export interface Question {
  id?: string
  /** An offset in the job's log. */
  from?: number
  caller?: string
  news?: EndedLeftovers
}

export interface Answers {
  list: LiveRecord[]
  job: {
    /** Left out if the harness holds no job with that id. */
    job?: Pick<FoundJob, 'record' | 'processes'>
    /** What those processes' ids are counted from. */
    pidSpace?: string
    historyFile?: string
  }
  /** What is in memory comes as base64. The command reads the files itself. */
  log: Omit<Log, 'spans'> & { spans: (Omit<Span, 'bytes'> & { bytes?: string })[] }
  /** By the agent of the Session `caller`, or else by the user. */
  stop: KillAnswer
  /** Takes the `news` that the command has ended what a job left running. */
  ended: null
  /** The page's link. */
  inspect: string
}

type Routes = {
  [Name in keyof Answers]: (id: string, question: Question) => Answers[Name] | Promise<Answers[Name]>
}

export function handlerFor(local: Local, openInspector: () => Promise<string>, token: string): Handler {
  const { monitor } = local
  const registry = localRegistry(local)
  function liveRecordOf(job: JobReport): LiveRecord {
    const { status, progress, silentMs, activity, ports, waitsOn } = job
    const record = recordOf(job, monitor.runId, local.describeOwner)
    return { ...record, status, progress, silentMs, activity, ports, waitsOn, harnessPid: process.pid }
  }
  const routes: Routes = {
    list: async () => (await monitor.survey()).map(liveRecordOf),
    job(id) {
      const found = registry.job(id)
      const job = found && { record: found.record, processes: found.processes }
      return { job, pidSpace: pidSpace(), historyFile: local.journal?.file }
    },
    log(id, { from }) {
      const log = registry.job(id)?.log?.open(from)
      if (log === undefined) throw new Error(`unknown job ${id}`)
      const spans = log.spans.map((span) => ({
        ...span,
        bytes: span.bytes?.toString('base64', 0, span.size),
      }))
      return { ...log, spans }
    },
    stop: (id, { caller }) => registry.stop(id, caller),
    ended: (_id, { news }) => (news && endedLeftovers.tell(news), null),
    inspect: openInspector,
  }
  return async (request, response) => {
    const { pathname, search } = new URL(request.url!, 'http://harness')
    const name = pathname.slice(1) as keyof Answers
    // The token is a second lock, for systems on which a mode says little.
    if (!isToken(request.headers.authorization ?? '', token))
      return answer(response, 403, 'text/plain', 'the token is missing or wrong')
    if (!Object.hasOwn(routes, name))
      return answer(response, 404, 'text/plain', 'it runs another release of dsh-jobs-xstate')
    const question = JSON.parse(decodeURIComponent(search.slice(1))) as Question
    answerJson(response, await routes[name](question.id ?? '', question))
  }
}
