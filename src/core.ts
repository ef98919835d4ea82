// The entry point `/core`.
import { standaloneRegistry, type JobRegistry, type JobRegistryOptions } from './core/standalone.ts'
import { createLog } from './logs/write/job-log.ts'

/** A job registry that needs no harness. */
export const createJobRegistry = (options: JobRegistryOptions = {}): JobRegistry =>
  standaloneRegistry(options, createLog)

export type { JobRegistry, JobRegistryOptions }
export type { MonitorOutput } from './core/contract/log.ts'
export type {
  JobCause,
  JobEvent,
  JobFilter,
  JobHandle,
  JobHooks,
  JobOutcome,
  JobRead,
  JobSpec,
  JobStatus,
  JobView,
  OutputChunk,
  OutputPage,
  OutputSource,
} from './core/contract/types.ts'
export { searchLog, type SearchOptions, type SearchResult } from './catalog/search.ts'
export { excerptLog, type ExcerptOptions } from './catalog/excerpt.ts'
export type { Excerpt } from './logs/excerpt/digest.ts'
export type { LogLine } from './logs/lines.ts'
export type { WaitedJob } from './wait/awaited-job.ts'
export { waitForJobs, type WaitOptions, type WaitResult } from './wait/index.ts'
export type { Leftover } from './processes/types.ts'
export type { JobMonitor, JobReport, JobStep, MonitorEvent, OwnerReport } from './core/observe/types.ts'
