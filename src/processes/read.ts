import { sampleLinux } from './linux/sample.ts'
import { sampleMacOs } from './macos/sample.ts'
import type { ProcessSample, TreeQuery } from './types.ts'
import { readOnce } from './windows/reader.ts'

type Read = (queries: TreeQuery[]) => ProcessSample[][]

/** The readers are our own, because the process libraries on npm do not report sessions, waits or timers. */
const READERS: Partial<Record<NodeJS.Platform, Read>> = {
  linux: sampleLinux,
  darwin: sampleMacOs,
  win32: (queries) => readOnce(queries).trees,
}

/** A harness that is packed as one executable has no Node to run the Windows reader with. */
export const canSample = process.platform in READERS && !(process.platform === 'win32' && 'pkg' in process)

/** Gives a tree for each query, and holds up its thread. In a host, only the sampler's worker calls it. */
export const readSamples: Read = (queries) => READERS[process.platform]!(queries)
