// Calling functions that come from producers and listeners, any of which may be hostile.
import { describe } from '../../text/quote.ts'

export function ignore(): void {}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}

/** Keeps a promise that foreign code returned from becoming an unhandled rejection. */
export function catchRejection(value: unknown, report: (error: unknown) => void): void {
  if (isThenable(value)) Promise.resolve(value).catch(report)
}

/** Calls foreign code so that neither a throw nor a rejection gets past it. */
export function contain(
  call: () => unknown,
  report: (how: 'threw' | 'rejected', error: string) => void,
): void {
  try {
    catchRejection(call(), (error) => report('rejected', describe(error)))
  } catch (error) {
    report('threw', describe(error))
  }
}
