import { catchRejection, ignore } from '../../core/contract/foreign.ts'
import type { OutputChannel, OutputChunk } from '../../core/contract/types.ts'
import type { Engine } from '../../core/engine.ts'
import type { Job } from '../../core/job.ts'
import type { LazyOutput } from '../../core/output/job-output.ts'
import { LOSS_MARK } from '../../text/loss.ts'
import { describe } from '../../text/quote.ts'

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

/** A producer's consuming `readOutput`. All that it gives goes to the job's output too, for observers. */
export class TextStream implements LazyOutput {
  private readonly job: Job
  private readOutput: () => unknown
  private readonly engine: Engine
  private pulling = false
  private failureReported = false

  constructor(job: Job, readOutput: () => unknown, engine: Engine) {
    this.job = job
    this.readOutput = readOutput
    this.engine = engine
  }

  /** The model's read: what was pulled ahead, then what is new. A throw leaves everything as it was. */
  read(): string {
    const { job } = this
    const text = this.take()
    const pieces = piecesOf(text)
    const { chunks, lossy } = job.output.takeChunks()
    this.keep(pieces)
    job.output.skipChunks()
    if (text !== '') job.live?.noteOutput(true)
    return (lossy ? LOSS_MARK : '') + (chunks.length > 0 ? joinPulls([...chunks, ...pieces]) : text)
  }

  pullAhead(): void {
    if (this.pulling) return
    this.pulling = true
    try {
      const text = this.take()
      this.keep(piecesOf(text))
      if (text !== '') this.job.live?.noteOutput(true)
    } catch (error) {
      if (!this.failureReported)
        this.engine.warn(`readOutput of ${this.job.id} failed while reading ahead: ${describe(error)}`)
      this.failureReported = true
    }
    this.pulling = false
  }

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
    const { retainBytes } = this.engine.settings
    for (const { text, channel } of pieces) this.job.output.append(text, channel, false, retainBytes)
  }
}
