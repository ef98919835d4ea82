// What the host speaks. Features are tested, not versions: the release in which each arrived is not known.
import { createRequire } from 'node:module'
import * as hostJobs from '@deepseek-ai/dsh-jobs'
import * as hostSession from '@deepseek-ai/dsh-session'
import type { Host } from '../core/host.ts'

export function speaksRingContract(): boolean {
  const manifest = createRequire(import.meta.url)('@deepseek-ai/dsh-jobs/package.json') as { exports: object }
  return './view' in manifest.exports
}

/** A Session holding an event type that its host does not know can never be loaded again. */
export function knowsJobRecords(): boolean {
  const known = (hostSession as { KNOWN_SESSION_EVENT_TYPES?: ReadonlySet<string> }).KNOWN_SESSION_EVENT_TYPES
  return known !== undefined && known.has('job/registered') && known.has('job/settled')
}

export const createHostError: Host['createError'] = (message, code) => {
  const { JobError } = hostJobs as { JobError?: new (message: string, code: string) => Error }
  if (JobError === undefined) return new Error(message)
  return code ? new JobError(message, code) : Object.assign(new Error(message), { name: 'AbortError' })
}
