import { catchRejection, describe, ignore } from './contract/foreign.ts'
import type { Job } from './job.ts'
import type { OutputChannel, OutputChunk } from './contract/types.ts'
import { LOSS_MARK } from './lifecycle/wording.ts'

/** The harness's shells put each read's stderr last, under this line. */
const STDERR_HEADING = '[stderr]\n'

const nothingMore = (): string => ''

type Piece = Pick<OutputChunk, 'text' | 'channel'>

function piecesOf(text: string): Piece[] {
  const at = text.startsWith(STDERR_HEADING) ? 0 : text.indexOf(`\n${STDERR_HEADING}`) + 1 || text.length
  const pieces: Piece[] = [
    { text: text.slice(0, at), channel: 'stdout' },
    { text: text.slice(at + STDERR_HEADING.length), channel: 'stderr' },
  ]
  return pieces.filter((piece) => piece.text !== '')
}

/** Several pulls as the one read that the producer would have given for all of them. */
function joinPulls(pieces: Piece[]): string {
  const textOf = (wanted: OutputChannel): string =>
    pieces.map(({ text, channel }) => (channel === wanted ? text : '')).join('')
  const [stdout, stderr] = [textOf('stdout'), textOf('stderr')]
  if (stderr === '') return stdout
  return `${stdout}${stdout === '' || stdout.endsWith('\n') ? '' : '\n'}${STDERR_HEADING}${stderr}`
}

export interface StreamHost {
  readonly retainBytes: number
  noteOutput(job: Job): void
  reportFailure(job: Job, error: string): void
}

/** A producer's consuming `readOutput`. All that it gives goes to the job's ring too, for observers. */
export class TextStream {
  private readonly job: Job
  private readOutput: () => unknown
  private readonly host: StreamHost
  private pulling = false
  private failureReported = false

  constructor(job: Job, readOutput: () => unknown, host: StreamHost) {
    this.job = job
    this.readOutput = readOutput
    this.host = host
  }

  /** The model's read: what was pulled ahead, then what is new. A throw leaves everything as it was. */
  read(): string {
    const { job } = this
    const text = this.take()
    const pieces = piecesOf(text)
    const { chunks, lossy } = job.ring.readFrom(job.cursor)
    this.keep(pieces)
    job.cursor = job.ring.total
    if (text !== '') this.host.noteOutput(job)
    return (lossy ? LOSS_MARK : '') + (chunks.length > 0 ? joinPulls([...chunks, ...pieces]) : text)
  }

  /** Reads on the model's behalf, for a quiet check or an observer. */
  pullAhead(): void {
    if (this.pulling) return
    this.pulling = true
    try {
      const text = this.take()
      this.keep(piecesOf(text))
      if (text !== '') this.host.noteOutput(this.job)
    } catch (error) {
      if (!this.failureReported) this.host.reportFailure(this.job, describe(error))
      this.failureReported = true
    }
    this.pulling = false
  }

  /** Takes what a finished job's producer still has, and lets go of it and its buffers. */
  release(): void {
    this.pullAhead()
    this.readOutput = nothingMore
  }

  private take(): string {
    const text = this.readOutput()
    if (typeof text === 'string') return text
    catchRejection(text, ignore)
    throw new TypeError(`invalid job output: readOutput must return a string, got ${typeof text}`)
  }

  private keep(pieces: Piece[]): void {
    for (const { text, channel } of pieces) this.job.ring.append(text, channel, false, this.host.retainBytes)
  }
}
