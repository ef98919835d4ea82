import type { Passage } from './backlog.ts'
import { remove, removeNow, write, writeNow } from './disk.ts'
import { fileAt, sizesUnder } from './layout.ts'

/** A failing disk begins a new file at every gap. */
const MOST_FILES = 64

interface Part {
  at: number
  size: number
}

/** Writes `buffers` at `position` in the part's file, or with none deletes it. Either can be done twice. */
interface Step {
  part: Part
  position: number
  buffers?: Buffer[]
}

const sizeOf = (buffers: Buffer[]): number => buffers.reduce((sum, { length }) => sum + length, 0)

/** The files of one job's log. */
export class LogFiles {
  readonly folder: string
  /** As they will be once the steps are done. */
  private parts: Part[] = []
  private steps: Step[] = []
  private readonly onFailure: (error: Error) => void

  constructor(folder: string, onFailure: (error: Error) => void) {
    this.folder = folder
    this.onFailure = onFailure
  }

  get bytes(): number {
    return this.parts.reduce((sum, { size }) => sum + size, 0)
  }

  async write(passages: Passage[], maxBytes: number): Promise<void> {
    this.plan(passages, maxBytes)
    for (let step: Step | undefined; (step = this.steps[0]);) {
      const path = fileAt(this.folder, step.part.at)
      const done = step.buffers ? write(path, step.position, step.buffers) : remove(path)
      const outcome = await done.catch((error: Error) => error)
      // `writeNow` may have done it again meanwhile.
      if (this.steps[0] === step) this.conclude(outcome ?? 0)
    }
  }

  /** Also does what `write` is in the middle of. */
  writeNow(passages: Passage[], maxBytes: number): void {
    this.finishNow()
    this.plan(passages, maxBytes)
    this.finishNow()
  }

  private finishNow(): void {
    for (let step: Step | undefined; (step = this.steps[0]);) {
      const path = fileAt(this.folder, step.part.at)
      try {
        if (step.buffers === undefined) removeNow(path)
        this.conclude(step.buffers ? writeNow(path, step.position, step.buffers) : 0)
      } catch (error) {
        this.conclude(error as Error)
      }
    }
  }

  /** Deletions come first, so that the limit holds throughout and a full disk gets room. */
  private plan(passages: Passage[], maxBytes: number): void {
    const writes = new Map<Part, Required<Step>>()
    for (let { at, bytes } of passages) {
      while (bytes.length > 0) {
        const { part, room } = this.placeFor(at, maxBytes)
        const fitting = bytes.subarray(0, room)
        if (!writes.has(part)) writes.set(part, { part, position: part.size, buffers: [] })
        writes.get(part)!.buffers.push(fitting)
        part.size += fitting.length
        at += fitting.length
        bytes = bytes.subarray(fitting.length)
      }
    }
    const oldest = this.parts[0]?.at === 0 ? 1 : 0
    while (this.parts.length > oldest + 1 && (this.bytes > maxBytes || this.parts.length > MOST_FILES)) {
      const [part] = this.parts.splice(oldest, 1) as [Part]
      if (writes.get(part)?.position !== 0) this.steps.push({ part, position: 0 })
      writes.delete(part)
    }
    this.steps.push(...writes.values())
  }

  private placeFor(at: number, maxBytes: number): { part: Part; room: number } {
    const sizes = sizesUnder(maxBytes)
    const roomIn = (part: Part): number => (part.at === 0 ? sizes.head : sizes.part) - part.size
    let part = this.parts.at(-1)
    if (!part || part.at + part.size !== at || roomIn(part) <= 0) this.parts.push((part = { at, size: 0 }))
    return { part, room: roomIn(part) }
  }

  /** Takes the first step off, given how many bytes it wrote. A part that falls short leaves a gap after it. */
  private conclude(outcome: number | Error): void {
    const { part, position, buffers } = this.steps.shift()!
    if (buffers === undefined || outcome === sizeOf(buffers)) return
    if (position > 0 && (outcome as NodeJS.ErrnoException).code === 'ENOENT') {
      // The user has deleted the file, so this begins another.
      Object.assign(part, { at: part.at + position, size: part.size - position })
      this.steps.unshift({ part, position: 0, buffers })
      return
    }
    part.size = position + (typeof outcome === 'number' ? outcome : 0)
    if (part.size === 0) {
      this.parts = this.parts.filter((other) => other !== part)
      this.steps.unshift({ part, position })
    }
    this.onFailure(typeof outcome === 'number' ? new Error('the disk took only a part') : outcome)
  }
}
