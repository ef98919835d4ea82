// A harness plugin that never lets the first request with a stock notice go, however fast its excerpt is read.
import { existsSync, writeFileSync } from 'node:fs'

export default function holdRequest(ctx, { marker }) {
  ctx.on('agent/pre-step', async ({ signal }, next) => {
    const decision = await next()
    if (existsSync(marker) || !JSON.stringify(decision).includes('background job bash-1')) return decision
    writeFileSync(marker, '')
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve))
    return decision
  })
}
