import { contain } from '../contract/foreign.ts'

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

  tell(news: News, report: Parameters<typeof contain>[1]): void {
    for (const { listener } of this.subscriptions) contain(() => listener(news), report)
  }
}
