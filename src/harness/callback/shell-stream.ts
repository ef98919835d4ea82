// No series of a shell's reads adds up to the one read that the model would have made: each is decoded
// alone, may gain a newline, and hides the overflow that makes the shell name its spill file. So a live
// shell is read by the model alone, and the job's output is only a copy for observers.
import type { ChildProcess } from 'node:child_process'
import { ignore } from '../../core/contract/foreign.ts'
import type { OutputChannel } from '../../core/contract/types.ts'
import type { LazyOutput } from '../../core/output/job-output.ts'
import { overhear, type PipeChunk } from '../../processes/pipes.ts'
import { nothingMore, ProducerText } from './producer-text.ts'

/** The harness's shells put each read's stderr last, under this line. */
const STDERR_HEADING = '[stderr]\n'

export class ShellStream extends ProducerText implements LazyOutput {
  readonly isPulledWhileLive = false
  private openChildren = 0
  /** Hears at once what the latest child's pipes have given. */
  private flush: () => void = ignore
  /**
   * The copy comes from the pipes. While they have given nothing, it is made from what is read. If the job's
   * process is never found, observers therefore see only what the model has read, and the rest at the end.
   */
  private hasHeardPipes = false

  noteSpawn(child: ChildProcess): void {
    if (!child.stdout && !child.stderr) return
    const hear = (chunks: PipeChunk[]): void => {
      if (this.job.live === undefined) return
      this.hasHeardPipes = true
      for (const chunk of chunks) this.engine.append(this.job, chunk)
      this.job.live?.noteOutput(true)
    }
    this.flush = overhear(child, hear)
    this.openChildren++
    // If the job goes on, that child only set it up.
    child.once('close', () => --this.openChildren === 0 && this.job.live?.noteStreamLost())
    this.job.live!.noteOutput(true)
  }

  read(): string {
    const { output } = this.job
    this.flush()
    const text = this.take()
    this.copy(text)
    output.skipChunks()
    return (output.takeResult().result ?? '') + text
  }

  pullAhead(): void {
    this.flush()
    if (!this.job.live && !this.hasHeardPipes) this.readForModel()
  }

  release(): void {
    this.readForModel()
    this.readOutput = nothingMore
    this.flush = ignore
  }

  /** A finished shell gives the same text whenever it is asked. It is kept whole, where a result would be. */
  private readForModel(): void {
    const { output } = this.job
    this.takeAhead((text) => {
      this.copy(text)
      output.setResult((output.result ?? '') + text)
    })
  }

  private copy(text: string): void {
    if (this.hasHeardPipes) return
    const at = text.startsWith(STDERR_HEADING) ? 0 : text.indexOf(`\n${STDERR_HEADING}`) + 1 || text.length
    this.append(text.slice(0, at), 'stdout')
    this.append(text.slice(at + STDERR_HEADING.length), 'stderr')
  }

  private append(text: string, channel: OutputChannel): void {
    if (text !== '') this.engine.append(this.job, { data: text, channel })
  }
}
