import { unpaired } from '../../processes/spawns.ts'
import { describe } from '../../text/quote.ts'
import type { NewChunk } from '../contract/log.ts'
import type { AppendOptions, JobHandle, OutputChannel, OutputSource } from '../contract/types.ts'
import type { Job } from '../job.ts'
import type { Announcer } from '../observe/announcer.ts'
import { Pump, type WholeText } from '../output/pump.ts'
import type { CurrentSettings } from '../settings.ts'

/** The `log` channel is narration for observers, such as a workflow's phases. */
export const isForModel = (output: { channel?: OutputChannel } | undefined): boolean =>
  output?.channel !== 'log'

/** The ways in which a producer's output and progress reach a job. */
export class Writer {
  private readonly announcer: Announcer
  private readonly settings: CurrentSettings

  constructor(announcer: Announcer, settings: CurrentSettings) {
    this.announcer = announcer
    this.settings = settings
  }

  handleFor(job: Job): JobHandle {
    return {
      id: job.id,
      // These run listeners, and what those spawn is not the producer's.
      append: (text, options) => unpaired(() => this.append(job, text, options)),
      updateProgress: (line) => unpaired(() => this.updateProgress(job, line)),
    }
  }

  pumpFor(job: Job, sources: readonly OutputSource[]): Pump {
    return new Pump(sources, {
      intervalMs: () => this.settings.values.pumpPollMs,
      append: (text, options, whole) => this.append(job, text, options, whole),
      setSpillPath: (index, path) => job.output.setSpillPath(index, path),
      reportFailure: (error) =>
        this.announcer.warn(`output source for ${job.id} failed; its stream stops here: ${describe(error)}`),
    })
  }

  /** What the job has written to a file is for its log, and never for the stock tools. */
  appendFromFile(job: Job, chunk: NewChunk): void {
    job.output.appendFromFile(chunk, this.settings.values.retainBytes)
    this.announcer.text(job, { id: job.id, ...chunk })
  }

  /** A finished job's output is what its producer still holds, or its result, and never both. */
  close(job: Job, result: string | undefined): void {
    if (!job.lazyOutput) job.output.setResult(result)
    if (!job.lazyOutput && result) this.announcer.text(job, { id: job.id, data: result, isResult: true })
    if (!this.announcer.observers.output.isEmpty || job.output.log?.isFollowed) job.lazyOutput?.pullAhead()
  }

  private append(job: Job, text: string, options: AppendOptions | undefined, whole?: WholeText): void {
    if (!this.accepts(job, text, 'append to') || text === '') return
    const [channel, gapBefore] = [options?.channel, Boolean(options?.gapBefore)]
    job.live!.pullFiles()
    job.output.append({ data: text, channel, gapBefore }, this.settings.values.retainBytes)
    this.announcer.text(job, { id: job.id, data: text, channel, gapBefore, ...whole })
    job.live?.noteOutput(isForModel(options))
  }

  private updateProgress(job: Job, line: string): void {
    if (this.accepts(job, line, 'progress update on')) job.live!.noteProgress(line)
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
