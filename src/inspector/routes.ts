import { readFile } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { z } from 'zod'
import { parseOptions } from '../config/faults.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { answer, answerJson } from '../http/server.ts'
import type { Journal } from '../journal/types.ts'
import { serveActors } from './actors.ts'
import { Feed, streamFeed } from './feed.ts'
import { historySlice } from './history.ts'
import { stopLeftovers, type Named } from './known.ts'
import { download, logPage } from './log.ts'
import type { TabOptions, Tabs } from './tabs.ts'
import { tailOf } from './tail.ts'

/** Each is asked every time, since rows are edited, and come and go. */
export interface Sources extends TabOptions {
  findJournal: () => Journal | undefined
}

type Route = (response: ServerResponse, query: URLSearchParams) => unknown

const cursorSchema = z.object({
  source: z.enum(['log', 'memory']).optional(),
  next: z.coerce.number().int().min(0).default(0),
})

function closeOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController()
  response.on('close', () => controller.abort())
  return controller.signal
}

export function routesFor(monitor: JobMonitor, sources: Sources, tabs: Tabs): Record<string, Route> {
  const { runId } = monitor
  const idIn = (query: URLSearchParams): string => query.get('id') ?? ''
  const namedIn = (query: URLSearchParams): Named => ({
    monitor,
    journal: sources.findJournal(),
    id: idIn(query),
    runId: query.get('run') ?? runId,
  })
  return {
    'GET /': async (response) =>
      answer(response, 200, 'text/html', await readFile(new URL('page.html', import.meta.url))),
    'GET /news': (response, query) => answerJson(response, tabs.newsFor(query.get('tab') ?? '')),
    'GET /actors': (response) => serveActors(monitor, response),
    async 'GET /log'(response, query) {
      const cursor = parseOptions(cursorSchema, Object.fromEntries(query), 'log query')
      answerJson(response, await logPage(namedIn(query), cursor))
    },
    'GET /download': (response, query) => download(namedIn(query), response),
    async 'GET /history'(response, query) {
      const slice = await historySlice(sources.findJournal(), query, closeOf(response))
      answerJson(response, { now: Date.now(), runId, ...slice })
    },
    'POST /stop'(response, query) {
      // Ids repeat, and a page can outlive the registry whose job it shows.
      if (namedIn(query).runId !== runId) throw new Error(`${idIn(query)} is a job of another run`)
      answerJson(response, monitor.stop(idIn(query)))
    },
    'POST /stop-leftovers': async (response, query) =>
      answerJson(response, await stopLeftovers(namedIn(query))),
    // These two are for programs. The page uses neither.
    'GET /events': (response) => streamFeed(new Feed(monitor, sources.statelyUrl), response),
    'GET /output': (response, query) =>
      answerJson(response, tailOf(monitor, idIn(query), Number(query.get('from')))),
  }
}
