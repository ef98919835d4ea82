import { sampleLinux } from './linux/sample.ts'
import { sampleMacOs } from './macos/sample.ts'
import type { ProcessSample, TreeQuery } from './types.ts'

export const canSample = process.platform === 'linux' || process.platform === 'darwin'

/** Gives a tree for each query, and holds up its thread. In a host, only the sampler's worker calls it. */
export const readSamples: (queries: TreeQuery[]) => ProcessSample[][] =
  process.platform === 'linux' ? sampleLinux : sampleMacOs
