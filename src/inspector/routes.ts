import { readFile } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { whyNoLog } from '../catalog/describe.ts'
import { findJob, hasEnded } from '../catalog/find.ts'
import { openLog } from '../catalog/log.ts'
import { localSources, unlessUnreadable, type FoundJob, type Local } from '../catalog/sources.ts'
import { describeStop, stopJob } from '../catalog/stop.ts'
import { answer, answerJson } from '../http/server.ts'
import type { Log } from '../logs/log.ts'
import { piecesOf } from '../logs/read/text.ts'
import { gapMark } from '../text/loss.ts'
import { serveActors } from './actors.ts'
import { historySlice } from './history.ts'
import { countLines, findLine, firstErrorIn, pageOf } from './log.ts'
import type { Tabs } from './tabs.ts'

type Route = (response: ServerResponse, query: URLSearchParams) => unknown

/** A download does not begin again by itself, as the page's requests do, so it may stall for longer. */
const DOWNLOAD_PATIENCE_MS = 30_000

function closeOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController()
  response.on('close', () => controller.abort())
  return controller.signal
}

async function* textOf(log: Log): AsyncGenerator<string> {
  for await (const piece of piecesOf(log))
    yield typeof piece === 'string' ? piece : `\n${gapMark(piece.bytes)}\n`
}

async function download(id: string, log: Log, response: ServerResponse): Promise<void> {
  response.setTimeout(DOWNLOAD_PATIENCE_MS).writeHead(200, {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${id.replace(/[^\w-]/g, '_').slice(0, 100)}.log"`,
  })
  await pipeline(textOf(log), response)
}

export function routesFor(local: Local, tabs: Tabs): Record<string, Route> {
  const { monitor } = local
  const { runId } = monitor
  const idIn = (query: URLSearchParams): string => query.get('id') ?? ''
  const jobIn = (query: URLSearchParams): FoundJob =>
    findJob(localSources(local), { id: idIn(query), run: query.get('run') ?? runId })
  async function logIn(query: URLSearchParams): Promise<Log> {
    const job = unlessUnreadable(() => jobIn(query))
    const log = job && (await openLog(job))
    if (log) return log
    throw new Error(job ? `It has no log: ${whyNoLog(job.record)}.` : 'Its output is no longer kept.')
  }
  const fromLog =
    (read: (log: Log, query: object, signal: AbortSignal) => Promise<unknown>): Route =>
    async (response, query) =>
      answerJson(response, await read(await logIn(query), Object.fromEntries(query), closeOf(response)))
  return {
    'GET /': async (response) =>
      answer(response, 200, 'text/html', await readFile(new URL('page.html', import.meta.url))),
    'GET /news': (response, query) =>
      answerJson(response, tabs.newsFor(query.get('tab') ?? '', query.get('owner'))),
    'GET /actors': (response) => serveActors(monitor, response),
    'GET /lines': fromLog(pageOf),
    'GET /find': fromLog(findLine),
    'GET /count': fromLog(countLines),
    'GET /first-error': fromLog(firstErrorIn),
    'GET /download': async (response, query) => download(idIn(query), await logIn(query), response),
    async 'GET /history'(response, query) {
      const held = { runId, ...tabs.heldJobs() }
      const slice = await historySlice(local.journal, held, query, closeOf(response))
      answerJson(response, { now: Date.now(), runId, ...slice })
    },
    async 'POST /stop'(response, query) {
      // Ids repeat, and a page can outlive the registry whose job it shows.
      if ((query.get('run') ?? runId) !== runId) throw new Error(`${idIn(query)} is a job of another run`)
      const job = jobIn(query)
      const isAsked = !hasEnded(job.record) && (await stopJob(job, { waitMs: 0 })).outcome === 'requested'
      answerJson(response, isAsked ? 'requested' : 'already-finished')
    },
    async 'POST /stop-leftovers'(response, query) {
      const job = jobIn(query)
      if (!hasEnded(job.record)) throw new Error(`${job.record.id} has not ended`)
      const result = await stopJob(job)
      if (job.report) await monitor.findProcesses([job.record.id])
      answerJson(response, describeStop(result, 'Stop these'))
    },
  }
}
