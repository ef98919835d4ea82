// How far each job's output has got, and when it got there. A position counts bytes, as `sizeOf` does.
import type { JobMonitor, MonitorOutput } from '../core/observe/types.ts'
import { pullOutput, sizeOf } from '../logs/output-stream.ts'

const RESOLUTION_MS = 250
/** Beyond this every other one of the older half is dropped, so an old line's age is rough. */
const MOST_POINTS = 128

interface Track {
  end: number
  /** The stream that was written last, and since where no other has been. */
  channel?: { name: string; since: number }
  /** What follows `position` was printed from `at` on. */
  points: { position: number; at: number }[]
}

export class Timeline {
  readonly close: () => void
  private readonly monitor: JobMonitor
  private readonly tracks = new Map<string, Track>()

  constructor(monitor: JobMonitor) {
    this.monitor = monitor
    for (const { id, output } of monitor.jobs()) this.tracks.set(id, { end: output.total, points: [] })
    const subscriptions = [
      monitor.subscribeToOutput((output) => this.add(output)),
      monitor.subscribe((event) => event.type === 'removed' && this.tracks.delete(event.job.id)),
    ]
    this.close = () => subscriptions.forEach((unsubscribe) => unsubscribe())
  }

  endOf(id: string): number {
    return this.tracks.get(id)?.end ?? 0
  }

  /** With what its producer was still holding. */
  pulledEndOf(id: string): number {
    pullOutput(this.monitor, id)
    return this.endOf(id)
  }

  /** Of the line that ends there. Nothing if it was printed before the timeline began. */
  ageOf(id: string, end: number): number | undefined {
    const point = this.tracks.get(id)?.points.findLast(({ position }) => position < end)
    return point && performance.now() - point.at
  }

  /** All that follows that position is from one stream. */
  isOneStreamFrom(id: string, position: number): boolean {
    return (this.tracks.get(id)?.channel?.since ?? 0) <= position
  }

  private add(output: MonitorOutput): void {
    const { id, channel: name = 'stdout' } = output
    const track = this.tracks.get(id) ?? this.tracks.set(id, { end: 0, points: [] }).get(id)!
    const at = performance.now()
    if (at - (track.points.at(-1)?.at ?? -Infinity) >= RESOLUTION_MS)
      track.points.push({ position: track.end, at })
    if (track.points.length > MOST_POINTS)
      track.points = track.points.filter((_, index) => index % 2 === 0 || index > MOST_POINTS / 2)
    if (track.channel?.name !== name) track.channel = { name, since: track.end }
    track.end += sizeOf(output)
  }
}
