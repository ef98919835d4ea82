import { heldJob, recordOf, type DescribeOwner } from '../core/observe/record.ts'
import type { JobMonitor, JobReport } from '../core/observe/types.ts'
import { answer, answerJson, type Handler } from '../http/server.ts'
import { isToken } from '../http/token.ts'
import { pidSpace } from '../processes/identity.ts'
import type { Answers, HeldOutput, LiveRecord, Question } from './protocol.ts'

/** The last two are asked each time, since rows come and go. */
export interface Sources {
  monitor: JobMonitor
  describeOwner: DescribeOwner
  historyFile: () => string | undefined
  openInspector: () => Promise<string>
}

type Routes = {
  [Name in keyof Answers]: (question: Required<Question>) => Answers[Name] | Promise<Answers[Name]>
}

function outputOf(monitor: JobMonitor, id: string, from: number): HeldOutput {
  const { chunks, next, lossy, result } = monitor.tail(id, from)
  const texts = chunks.flatMap(({ text, gapBefore }) => (gapBefore ? [null, text] : [text]))
  if (lossy && texts[0] !== null) texts.unshift(null)
  return { texts, next, result, hasEnded: monitor.job(id)?.finishedAt !== undefined }
}

function routesTo({ monitor, describeOwner, historyFile, openInspector }: Sources): Routes {
  function liveRecordOf(job: JobReport): LiveRecord {
    const { status, progress, silentMs, activity, ports, waitsOn } = job
    const record = recordOf(job, monitor.runId, describeOwner)
    return { ...record, status, progress, silentMs, activity, ports, waitsOn, harnessPid: process.pid }
  }
  return {
    list: async () => (await monitor.survey()).map(liveRecordOf),
    job: ({ id }) => ({
      job: heldJob(monitor, id, describeOwner),
      pidSpace: pidSpace(),
      historyFile: historyFile(),
    }),
    output: ({ id, from }) => outputOf(monitor, id, from),
    stop: ({ id }) => monitor.stop(id),
    inspect: openInspector,
  }
}

/** The token is a second lock, for systems on which a mode says little. */
export function handlerFor(sources: Sources, token: string): Handler {
  const routes = routesTo(sources)
  return async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://harness')
    const name = pathname.slice(1) as keyof Answers
    if (!isToken(request.headers.authorization ?? '', token))
      return answer(response, 403, 'text/plain', 'the token is missing or wrong')
    if (!Object.hasOwn(routes, name))
      return answer(response, 404, 'text/plain', 'it runs another release of dsh-jobs-xstate')
    const question = { id: searchParams.get('id') ?? '', from: Number(searchParams.get('from')) }
    answerJson(response, await routes[name](question))
  }
}
