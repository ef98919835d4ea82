import type { Stopper } from '../../machines/job.ts'

/** Who asked for a stop, as a person reads it. */
export const STOPPERS: Record<Stopper, string> = {
  caller: 'the agent',
  user: 'the user',
  maxRuntimeMs: 'maxRuntimeMs',
  maxQuietMs: 'maxQuietMs',
  maxStalledMs: 'maxStalledMs',
  'owner-teardown': "its owner's teardown",
  'service-teardown': "the service's teardown",
}
