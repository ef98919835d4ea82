// Opens a log from its files alone, as one of a past job, or of a harness that does not answer.
import { readdir, stat } from 'node:fs/promises'
import { fileOf, SPAN_BYTES, startsAmong, type FileStart } from '../layout.ts'
import { endOf, lastLineOf, placeAfter, type Log, type Span } from '../log.ts'
import { bytesIn } from './bytes.ts'

/** What the history says of a log. */
export interface StoredLog extends Pick<Log, 'isOpen' | 'streamChanges'> {
  folder: string
  /** The size of all the output, if that is known. */
  end: number | undefined
  needsMask: boolean
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
}

export async function openStored({ folder, end, needsMask, ...rest }: StoredLog): Promise<Log> {
  const starts: FileStart[] = [
    { at: 0, line: 0 },
    ...startsAmong((await readdir(folder).catch(unlessMissing)) ?? []),
  ]
  const sized = await Promise.all(
    starts.map(async (start) => {
      const path = fileOf(folder, start)
      return { ...start, path, size: (await stat(path).catch(unlessMissing))?.size ?? 0 }
    }),
  )
  const files = sized.filter(({ size }) => size > 0)
  const spans: Span[] = []
  let counted = { at: 0, line: 0 }
  for (const [index, { at, line, isAfterLoss, path, size }] of files.entries()) {
    const next = files[index + 1]
    const file = { path, position: 0 }
    if (line !== undefined && next?.at === at + size && next.line !== undefined && !next.isAfterLoss) {
      spans.push({ at, line, size, lastLine: next.line + 1, isAfterLoss, needsMask, file })
      continue
    }
    // No name gives the lines before a gap or the end, or those of a log from formats 2 to 4.
    const isUncounted = line === undefined && at !== counted.at
    counted = { at, line: line ?? (isUncounted ? (spans.at(-1)?.lastLine ?? 0) : counted.line) }
    for (let position = 0; position < size; position += SPAN_BYTES) {
      const span: Span = {
        ...{ ...counted, size: Math.min(SPAN_BYTES, size - position), lastLine: 0, needsMask },
        isAfterLoss: position === 0 && (isAfterLoss || isUncounted),
        file: { path, position },
      }
      const bytes = await bytesIn(span)
      if (span.isGone) break
      counted = placeAfter(counted, bytes)
      spans.push({ ...span, lastLine: lastLineOf(bytes, counted) })
    }
  }
  const last = spans.at(-1) ?? { at: 0, size: 0, lastLine: 0 }
  return { ...rest, spans, end: Math.max(end ?? 0, endOf(last)), totalLines: last.lastLine, isOnDisk: true }
}
