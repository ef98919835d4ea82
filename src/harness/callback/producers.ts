// How the callback API speaks with producers.
import { isTeardown } from '../../../machines/job.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import type { ProducerAdapter } from '../../core/adapter.ts'
import { countedIds, type Counts } from '../../core/contract/ids.ts'
import { captureHooks } from '../../core/contract/producer.ts'
import type { JobHooks } from '../../core/contract/types.ts'
import type { Engine } from '../../core/engine.ts'
import { TextStream } from './producer-text.ts'
import { markReported } from './reported.ts'
import { ShellStream } from './shell-stream.ts'

export interface CallbackHooks extends JobHooks {
  readOutput?(): string
}

export function callbackProducers(counts: Counts, engineOf: () => Engine): ProducerAdapter {
  const issueId = countedIds(counts)
  return {
    launch(spec, name, job) {
      const hooks = (spec.run as () => CallbackHooks)()
      const { cancel, done } = captureHooks(hooks)
      const readOutput = typeof hooks.readOutput === 'function' && hooks.readOutput.bind(hooks)
      // Only now, so that a `run` which throws uses up no number.
      name(issueId)
      const Stream = SHELL_KINDS.includes(job.kind) ? ShellStream : TextStream
      return { cancel, done, lazyOutput: readOutput ? new Stream(job, readOutput, engineOf()) : undefined }
    },
    // A teardown marks each job in its turn, whereas the charts hear of it all at once.
    beforeCancel: (job, by) => isTeardown(by) && markReported(job),
    resultField: 'output',
    tellsKillReason: false,
  }
}
