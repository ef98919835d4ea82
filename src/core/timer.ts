/** `setTimeout` fires at once for any longer delay. */
export const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

/** A `setTimeout` of any length. Returns the function that clears it. */
export function setLongTimeout(callback: () => void, delayMs: number): () => void {
  let timer: NodeJS.Timeout
  const arm = (leftMs: number): void => {
    timer =
      leftMs > LONGEST_TIMEOUT_MS
        ? setTimeout(arm, LONGEST_TIMEOUT_MS, leftMs - LONGEST_TIMEOUT_MS)
        : setTimeout(callback, leftMs)
  }
  arm(delayMs)
  return () => clearTimeout(timer)
}
