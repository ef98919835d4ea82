import { readFile } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { z } from 'zod'
import { whyNoLog } from '../catalog/describe.ts'
import { findJob, hasEnded } from '../catalog/find.ts'
import { openLog, type LogOptions, type OpenLog } from '../catalog/log.ts'
import { localSources, unlessUnreadable, type FoundJob, type Journal } from '../catalog/sources.ts'
import { describeStop, stopJob } from '../catalog/stop.ts'
import { parseOptions } from '../config/faults.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { answer, answerJson } from '../http/server.ts'
import { digestOf } from '../logs/excerpt/digest.ts'
import { isGap, type Pieces } from '../logs/reader.ts'
import { gapMark } from '../text/loss.ts'
import { serveActors } from './actors.ts'
import { historySlice } from './history.ts'
import type { FirstError, LogPage } from './protocol.ts'
import type { TabOptions, Tabs } from './tabs.ts'

/** Each is asked every time, since rows are edited, and come and go. */
export interface RouteOptions extends TabOptions {
  findJournal: () => Journal | undefined
}

type Route = (response: ServerResponse, query: URLSearchParams) => unknown

const PAGE_BYTES = 512 * 1024
/** A download does not begin again by itself, as the page's requests do, so it may stall for longer. */
const DOWNLOAD_PATIENCE_MS = 30_000

const cursorSchema = z.object({
  source: z.enum(['log', 'memory']).optional(),
  next: z.coerce.number().int().min(0).default(0),
})

function closeOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController()
  response.on('close', () => controller.abort())
  return controller.signal
}

async function* textOf(pieces: Pieces): AsyncGenerator<string> {
  for await (const piece of pieces) yield isGap(piece) ? `\n${gapMark(piece.bytes)}\n` : piece
}

async function download(id: string, { pieces }: OpenLog, response: ServerResponse): Promise<void> {
  response.setTimeout(DOWNLOAD_PATIENCE_MS).writeHead(200, {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${id.replace(/[^\w-]/g, '_').slice(0, 100)}.log"`,
  })
  await pipeline(textOf(pieces), response)
}

export function routesFor(monitor: JobMonitor, options: RouteOptions, tabs: Tabs): Record<string, Route> {
  const { runId } = monitor
  const idIn = (query: URLSearchParams): string => query.get('id') ?? ''
  function jobIn(query: URLSearchParams): FoundJob {
    const sources = localSources({ monitor, journal: options.findJournal() })
    return findJob(sources, { id: idIn(query), run: query.get('run') ?? runId })
  }
  async function logIn(query: URLSearchParams, options?: LogOptions): Promise<OpenLog> {
    const job = unlessUnreadable(() => jobIn(query))
    const log = job && (await openLog(job, options))
    if (log?.source) return log
    throw new Error(job ? `It has no log: ${whyNoLog(job.record)}.` : 'Its output is no longer kept.')
  }
  return {
    'GET /': async (response) =>
      answer(response, 200, 'text/html', await readFile(new URL('page.html', import.meta.url))),
    'GET /news': (response, query) =>
      answerJson(response, tabs.newsFor(query.get('tab') ?? '', query.get('owner'))),
    'GET /actors': (response) => serveActors(monitor, response),
    async 'GET /log'(response, query) {
      const cursor = parseOptions(cursorSchema, Object.fromEntries(query), 'log query')
      const log = await logIn(query, { cursor, maxBytes: PAGE_BYTES })
      const page: LogPage = { pieces: await Array.fromAsync(log.pieces), ...log.position() }
      answerJson(response, page)
    },
    async 'GET /first-error'(response, query) {
      const digest = await digestOf((await logIn(query)).pieces, { signal: closeOf(response) })
      answerJson(response, { line: digest.excerpt().firstError } satisfies FirstError)
    },
    'GET /download': async (response, query) => download(idIn(query), await logIn(query), response),
    async 'GET /history'(response, query) {
      const held = { runId, ...tabs.heldJobs() }
      const slice = await historySlice(options.findJournal(), held, query, closeOf(response))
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
