// The one polling loop in the browser, for the page and for the chat's bundle.

/**
 * Takes one step after another, so that a slow browser slows nothing but itself. A step gives the rest before
 * the next, or nothing if it is the last. Returns the function that ends it.
 */
export function repeat(step: (signal: AbortSignal) => Promise<number | void>): () => void {
  const controller = new AbortController()
  async function run(): Promise<void> {
    // A tab that nobody sees should cost the host nothing.
    while (document.hidden)
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }))
    const restMs = controller.signal.aborted ? undefined : await step(controller.signal)
    if (restMs !== undefined) setTimeout(() => void run(), restMs)
  }
  void run()
  return () => controller.abort()
}
