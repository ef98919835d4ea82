export { jobMachine, type JobState } from './job.ts'
export { ownerMachine } from './owner.ts'
export { registryMachine } from './registry.ts'
