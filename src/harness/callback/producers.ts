// How the callback API speaks with producers.
import { isTeardown } from '../../../machines/job.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import type { ProducerAdapter } from '../../core/adapter.ts'
import { countedIds, type Counts } from '../../core/contract/ids.ts'
import { captureHooks, parseOutcome } from '../../core/contract/producer.ts'
import type { JobHooks } from '../../core/contract/types.ts'
import type { Engine } from '../../core/engine.ts'
import type { Job } from '../../core/job.ts'
import type { LazyOutput } from '../../core/output/job-output.ts'
import { ProducerText } from './producer-text.ts'
import { markReported } from './reported.ts'
import { ShellStream } from './shell-stream.ts'
import { TextStream } from './text-stream.ts'

export interface CallbackHooks extends JobHooks {
  readOutput?(): string
}

function streamOf(job: Job, readOutput: () => unknown, engine: Engine): LazyOutput {
  const producer = new ProducerText(readOutput, (fault) => engine.warn(`readOutput of ${job.id} ${fault}`))
  return new (SHELL_KINDS.includes(job.kind) ? ShellStream : TextStream)(job, producer, engine)
}

export function callbackProducers(counts: Counts, engineOf: () => Engine): ProducerAdapter {
  const issueId = countedIds(counts)
  return {
    launch(spec, admitted) {
      const hooks = (spec.run as () => CallbackHooks)()
      const { cancel, done } = captureHooks(hooks)
      const readOutput = typeof hooks.readOutput === 'function' && hooks.readOutput.bind(hooks)
      // Only now, so that a `run` which throws uses up no number.
      admitted.name(issueId)
      return {
        cancel,
        done,
        lazyOutput: readOutput ? streamOf(admitted.job, readOutput, engineOf()) : undefined,
      }
    },
    // A teardown marks each job in its turn, whereas the charts hear of it all at once.
    beforeCancel: (job, by) => isTeardown(by) && markReported(job),
    outcomeOf: (value) => parseOutcome(value, 'output'),
    // A kill's reason goes to `cancel` alone.
    detailOf: ({ outcome, notes }) => [outcome, ...notes],
  }
}
