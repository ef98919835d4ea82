import { sampleLinux } from './linux/sample.ts'
import { sampleMacOs } from './macos/sample.ts'
import type { ProcessSample, TreeQuery } from './types.ts'
import { readOnce } from './windows/reader.ts'

type Read = (queries: TreeQuery[]) => ProcessSample[][]

const READERS: Partial<Record<NodeJS.Platform, Read>> = {
  linux: sampleLinux,
  darwin: sampleMacOs,
  win32: (queries) => readOnce(queries).trees,
}

export const canSample = process.platform in READERS

/** Gives a tree for each query, and holds up its thread. In a host, only the sampler's worker calls it. */
export const readSamples: Read = (queries) => READERS[process.platform]!(queries)
