export { activityMachine } from './activity.ts'
export { jobMachine, type JobState } from './job.ts'
export { ownerMachine } from './owner.ts'
export { registryMachine } from './registry.ts'
