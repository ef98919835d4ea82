// Checks on everything that a producer hands over. Past these, the rest of the core trusts its types.
import { describe, json } from '../../text/quote.ts'
import { catchRejection, contain, ignore, isThenable } from './foreign.ts'
import type { JobOutcome, JobSpec, SourceRead } from './types.ts'

export const isOffset = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0

export function checkSpec(
  spec: Pick<JobSpec, 'kind' | 'label' | 'outputLimitBytes' | 'output'> & { run: unknown },
): void {
  for (const field of ['kind', 'label'] as const) {
    if (typeof spec[field] !== 'string' || spec[field] === '') {
      throw new Error(`invalid job ${field}: expected a non-empty string`)
    }
  }
  const limit = spec.outputLimitBytes
  if (limit !== undefined && !(isOffset(limit) && limit > 0)) {
    throw new Error(`invalid outputLimitBytes: expected a positive safe integer, got ${json(limit)}`)
  }
  if (spec.output !== undefined && !Array.isArray(spec.output)) {
    throw new Error('invalid job output: expected an array of sources')
  }
  if (typeof spec.run !== 'function') throw new Error('invalid job run: expected a function')
}

export interface CapturedHooks {
  cancel: (reason?: string) => unknown
  done: Promise<unknown>
}

/** Takes the hooks as they are now, bound to their object. */
export function captureHooks(hooks: unknown): CapturedHooks {
  const { cancel, done } = (hooks ?? {}) as Partial<CapturedHooks>
  if (typeof cancel === 'function' && isThenable(done))
    return { cancel: cancel.bind(hooks), done: Promise.resolve(done) }
  // Nothing will be stored, so this is the last chance to stop the work and to handle its promises.
  catchRejection(hooks, ignore)
  catchRejection(done, ignore)
  contain(() => cancel!.call(hooks, 'job could not be registered'), ignore)
  const fault = isThenable(hooks)
    ? 'a promise; it must return { cancel, done } synchronously'
    : [typeof cancel !== 'function' && 'no cancel function', !isThenable(done) && 'no done promise']
        .filter(Boolean)
        .join(' and ')
  throw new Error(`invalid job hooks: run returned ${fault}`)
}

function optionalText(value: unknown, field: string): string | undefined {
  if (typeof value === 'string') return value
  if (value === undefined || value === null) return undefined
  throw new TypeError(`${field} must be a string, got ${typeof value}`)
}

/** Copies what `done` fulfilled with, or gives the fault in it as a sentence. */
export function parseOutcome(value: unknown, resultField: string): JobOutcome | string {
  try {
    if (typeof value !== 'object' || value === null)
      throw new TypeError(`expected an object, got ${json(value)}`)
    const { status, detail, exitCode, [resultField]: result } = value as Record<string, unknown>
    if (status !== 'completed' && status !== 'killed' && status !== 'failed') {
      throw new TypeError(`status must be completed, killed or failed, got ${json(status)}`)
    }
    return {
      status,
      detail: optionalText(detail, 'detail'),
      result: optionalText(result, resultField),
      exitCode: typeof exitCode === 'number' ? exitCode : undefined,
    }
  } catch (error) {
    return `done fulfilled with an invalid outcome (producer contract violation): ${describe(error)}`
  }
}

export function parseSourceRead(value: unknown): SourceRead {
  catchRejection(value, ignore)
  const { text, nextOffset, lossy, spillPath } = (value ?? {}) as Record<string, unknown>
  if (typeof text !== 'string' || !isOffset(nextOffset)) {
    throw new TypeError('read must return a string text and a non-negative integer nextOffset')
  }
  return { text, nextOffset, lossy: Boolean(lossy), spillPath: optionalText(spillPath, 'spillPath') }
}
