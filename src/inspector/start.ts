import { z } from 'zod'
import type { Journal } from '../catalog/sources.ts'
import { parseOptions } from '../config/faults.ts'
import { amount, PORT } from '../config/values.ts'
import type { JobMonitor } from '../core/observe/types.ts'
import { newToken } from '../http/token.ts'
import type { Inspector, ServerOptions } from './server.ts'

export const optionsSchema = z.strictObject({
  port: amount(PORT).default(0),
  statelyUrl: z.url({ protocol: /^https?$/ }).default('https://stately.ai/inspect'),
})

export type InspectorOptions = z.input<typeof optionsSchema> & {
  /** For the History view. */
  journal?: Journal
}

/** The server is imported here, so that a host which never opens the inspector never loads it. */
export async function openInspector(options: ServerOptions): Promise<Inspector> {
  const { serveInspector } = await import('./server.ts')
  return serveInspector(options)
}

/** Starts the inspector for a standalone registry, or for `ctx.jobs`. */
export async function startInspector(
  { monitor }: { monitor: JobMonitor },
  options: InspectorOptions = {},
): Promise<Inspector> {
  const { journal, ...given } = options
  const { port, statelyUrl } = parseOptions(optionsSchema, given, 'inspector options')
  return openInspector({ monitor, journal, port, statelyUrl: () => statelyUrl, token: newToken() })
}
