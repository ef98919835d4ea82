import type { Announcer } from '../observe/announcer.ts'
import { describe } from '../contract/foreign.ts'
import type { Job } from '../job.ts'
import { Pump } from '../output/pump.ts'
import { TextStream, type StreamHost } from '../text-stream.ts'
import type { AppendOptions, JobHandle, OutputChannel, OutputSource } from '../contract/types.ts'

/** The `log` channel is narration for observers, such as a workflow's phases. */
const isForModel = (output: { channel?: OutputChannel } | undefined): boolean => output?.channel !== 'log'

/** The ways in which a producer's output and progress reach a job. */
export class Writer implements StreamHost {
  private readonly announcer: Announcer
  readonly retainBytes: number

  constructor(announcer: Announcer, retainBytes: number) {
    this.announcer = announcer
    this.retainBytes = retainBytes
  }

  handleFor(job: Job): JobHandle {
    return {
      id: job.id,
      append: (text, options) => this.append(job, text, options),
      updateProgress: (line) => this.updateProgress(job, line),
    }
  }

  pumpFor(job: Job, sources: readonly OutputSource[]): Pump {
    if (sources.some(isForModel)) job.live!.hasStream = true
    const spillPaths: (string | undefined)[] = (job.spillPaths = [])
    return new Pump(sources, {
      append: (text, options) => this.append(job, text, options),
      setSpillPath: (index, path) => (spillPaths[index] = path),
      reportFailure: (error) =>
        this.announcer.warn(`output source for ${job.id} failed; its stream stops here: ${describe(error)}`),
    })
  }

  streamFor(job: Job, readOutput: () => unknown): TextStream {
    job.live!.hasStream = true
    return new TextStream(job, readOutput, this)
  }

  noteOutput(job: Job): void {
    if (job.live?.hasStream) job.live.watchdog?.noteOutput()
    // A listener woken by the end of a silence may have ended the job.
    if (job.live && job.order > 0) this.announcer.change('output', job)
  }

  reportFailure(job: Job, error: string): void {
    this.announcer.warn(`readOutput of ${job.id} failed while reading ahead: ${error}`)
  }

  private append(job: Job, text: string, options: AppendOptions | undefined): void {
    if (!this.accepts(job, text, 'append to') || text === '') return
    job.ring.append(text, options?.channel, Boolean(options?.gapBefore), this.retainBytes)
    job.live!.hasStream ||= isForModel(options)
    this.noteOutput(job)
  }

  private updateProgress(job: Job, line: string): void {
    if (!this.accepts(job, line, 'progress update on')) return
    job.live!.progress = line
    if (job.order > 0) this.announcer.change('progress', job)
  }

  /** Warns rather than throws: producers write from stream callbacks, where a throw ends the process. */
  private accepts(job: Job, text: unknown, write: string): boolean {
    this.announcer.nesting.check()
    if (job.live === undefined) this.announcer.warn(`${write} settled job ${job.id} dropped`)
    else if (typeof text === 'string') return true
    else this.announcer.warn(`${write} job ${job.id} dropped: expected a string, got ${typeof text}`)
    return false
  }
}
