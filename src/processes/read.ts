import { sampleLinux } from './linux/sample.ts'
import { sampleMacOs } from './macos/sample.ts'
import type { Samples, TreeQuery } from './types.ts'

export const canSample = process.platform === 'linux' || process.platform === 'darwin'

/** It holds up its thread. In a host, only the sampler's worker calls it. */
export const readSamples: (queries: TreeQuery[]) => Samples =
  process.platform === 'linux' ? sampleLinux : sampleMacOs
