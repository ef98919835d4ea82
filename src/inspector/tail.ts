import type { JobMonitor } from '../core/observe/types.ts'
import { LOSS_MARK } from '../text/loss.ts'
import { utf8Tail } from '../text/utf8.ts'
import { TAIL_BYTES, type TailPassage, type OutputTail } from './protocol.ts'

const isTooLong = (text: string): boolean => text.length > TAIL_BYTES

export function tailOf(monitor: JobMonitor, id: string, from: number): OutputTail {
  const total = monitor.tail(id, Number.MAX_SAFE_INTEGER).next
  const { chunks, next, result } = monitor.tail(id, Math.max(from, total - TAIL_BYTES))
  const passages: TailPassage[] = []
  for (const { at, text, channel, gapBefore } of chunks) {
    const last = passages.at(-1)
    if (isTooLong(text)) passages.push({ text: utf8Tail(text, TAIL_BYTES), channel, gapBefore: true })
    else if (gapBefore || (!last && at > from)) passages.push({ text, channel, gapBefore: true })
    else if (last && last.channel === channel) last.text += text
    else passages.push({ text, channel })
  }
  if (passages.length === 0 && next > from) passages.push({ text: '', gapBefore: true })
  return {
    passages,
    next,
    result: result && isTooLong(result) ? LOSS_MARK + utf8Tail(result, TAIL_BYTES) : result,
    ended: monitor.job(id)?.finishedAt !== undefined,
  }
}
