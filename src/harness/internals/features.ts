// Features are tested, not versions: the release in which each arrived is not known.
import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import * as hostJobs from '@deepseek-ai/dsh-jobs'
import * as hostSession from '@deepseek-ai/dsh-session'
import { attempt } from './attempt.ts'

export const STOCK_TOOLS_PLUGIN = 'tool-jobs'

/** What the web UI's Stop button, and archiving a Session, give to `kill`. */
const USERS_REASONS = new Set<unknown>(['cancelled by the user', 'session archived'])

export function speaksRingApi(): boolean {
  const exportsView = (): boolean => {
    const manifest = createRequire(import.meta.url)('@deepseek-ai/dsh-jobs/package.json') as {
      exports: object
    }
    return './view' in manifest.exports
  }
  // Every release with the callback API has a manifest that can be read.
  return 'JobError' in hostJobs || (attempt('assuming the newer jobs API', exportsView) ?? true)
}

/** A Session holding an event type that its host does not know can never be loaded again. */
export function knowsJobRecords(): boolean {
  const isKnown = (type: string): boolean => hostSession.KNOWN_SESSION_EVENT_TYPES.has(type)
  return (
    attempt('jobs are not recorded in Sessions', () => ['job/registered', 'job/settled'].every(isKnown)) ??
    false
  )
}

/** The host's own controls show only in their reason, which a model could also give to `job_kill`. */
export const isUsersStop = (reason: unknown, caller: Context): boolean =>
  USERS_REASONS.has(reason) &&
  attempt("a user's stop is recorded as the agent's", () => caller.fiber.name !== STOCK_TOOLS_PLUGIN) === true

/** What another plugin was loaded with. In a harness on Cordis 4.1 or later, `config` has its `!!js` unevaluated. */
export const configOf = (plugin: Context): unknown =>
  attempt("job_wait does not follow the stock tools' settings", () => {
    const { config, effectiveConfig } = plugin.fiber as { config: unknown; effectiveConfig?: unknown }
    return effectiveConfig ?? config
  })

/**
 * The tool that can be called by this name in a scope. From 0.2.3-alpha.3, `get` has only `run_code` under
 * Code Mode, and the lookup that has the rest is private.
 */
export function toolIn(registry: object, name: string, scope: object | undefined): unknown {
  type Lookup = (name: string, scope?: object) => unknown
  const tools = registry as { get: Lookup; registered?: Lookup }
  return tools.registered ? tools.registered(name, scope) : tools.get(name, scope)
}
