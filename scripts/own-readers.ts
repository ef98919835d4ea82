import { commandOf } from '../src/processes/windows/native.ts'
import { readProcesses, type ProcessRow } from '../src/processes/windows/process-table.ts'

/** On Windows, the reader processes that this process's sampler has started. */
export const ownReaders = (): ProcessRow[] =>
  readProcesses().filter(
    ({ pid, parent }) => parent === process.pid && commandOf(pid)?.includes('reader-process'),
  )
