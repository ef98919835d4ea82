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

/** Those who hear one kind of news. Delivery walks the live table and contains each listener. */
export class Listeners<News> {
  private readonly subscriptions = new Set<{ listener: (news: News) => unknown }>()

  get isEmpty(): boolean {
    return this.subscriptions.size === 0
  }

  /** Until the returned function is called. */
  readonly subscribe = (listener: (news: News) => unknown): (() => void) => {
    const subscription = { listener }
    this.subscriptions.add(subscription)
    return () => void this.subscriptions.delete(subscription)
  }

  tell(news: News, report: Parameters<typeof contain>[1] = ignore): void {
    for (const { listener } of this.subscriptions) contain(() => listener(news), report)
  }
}
