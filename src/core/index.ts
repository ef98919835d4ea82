export { createJobRegistry, type JobRegistry, type JobRegistryOptions } from './standalone.ts'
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
} from './contract/types.ts'
export type { WaitedJob } from './follow/awaited.ts'
export { searchLog, type SearchOptions, type SearchResult } from './follow/search.ts'
export type { LogLine } from './follow/types.ts'
export { waitForJobs, type WaitOptions, type WaitResult } from './follow/wait.ts'
export type { Leftover } from './contract/processes.ts'
export type {
  JobMonitor,
  JobReport,
  JobStep,
  MonitorEvent,
  MonitorOutput,
  OwnerReport,
} from './observe/types.ts'
