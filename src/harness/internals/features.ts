// Features are tested, not versions: the release in which each arrived is not known.
import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import * as hostJobs from '@deepseek-ai/dsh-jobs'
import * as hostSession from '@deepseek-ai/dsh-session'
import { attempt } from './attempt.ts'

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
  attempt("a user's stop is recorded as the agent's", () => caller.fiber.name !== 'tool-jobs') === true

/** What another plugin was loaded with. */
export const configOf = (plugin: Context): unknown =>
  attempt("job_wait does not follow the stock tools' settings", () => plugin.fiber.config as unknown)
