// A named import of `JobError` would fail to link on the hosts that have none.
import * as hostJobs from '@deepseek-ai/dsh-jobs'
import type { ApiAdapter } from '../core/adapter.ts'

export const createHostError: ApiAdapter['createError'] = (message, code) => {
  const { JobError } = hostJobs as { JobError?: new (message: string, code: string) => Error }
  if (JobError === undefined) return new Error(message)
  return code ? new JobError(message, code) : Object.assign(new Error(message), { name: 'AbortError' })
}
