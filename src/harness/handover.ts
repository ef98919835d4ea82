// Only one plugin can hold the name `jobs`. A loader starts the new backend without waiting for the
// old one, and Cordis 4.1 keeps the name taken until all who use it have unloaded.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { contain, ignore } from '../core/contract/foreign.ts'
import { tellUser } from '../text/terminal.ts'
import { hasLoader, isDisposed, providerOfJobs, restartRefusedBackends } from './internals/loader.ts'

/** The loader waits for us meanwhile. */
const LONGEST_HANDOVER_MS = 5000
const HANDOVER_POLL_MS = 10
const STANDBY_POLL_MS = 250

export const isNameTaken = (ctx: Context): boolean => ctx.get('jobs', false) !== undefined

/** Its holder is loading or unloading. */
const isChangingHands = (ctx: Context): boolean => isNameTaken(ctx) && ctx.get('jobs') === undefined

/** Failing instead would stop an older harness from booting, with a backend that works. */
function standBy(ctx: Context, claim: () => void): void {
  const provider = providerOfJobs(ctx)
  tellUser(
    `not in use, because ${provider?.row ?? 'another plugin'} already provides ctx.jobs. ` +
      'A harness has one job backend: remove one of the two plugins, or switch it off as a whole.',
  )
  const timer = setInterval(() => {
    if (isNameTaken(ctx) || provider?.isReloading()) return
    clearInterval(timer)
    // A claim that fails has told the user why.
    contain(claim, ignore)
  }, STANDBY_POLL_MS).unref()
  ctx.effect(() => () => clearInterval(timer), 'jobs standby')
}

export async function claimWhenFree(ctx: Context, claim: () => void): Promise<void> {
  const deadline = performance.now() + LONGEST_HANDOVER_MS
  while (isChangingHands(ctx) && performance.now() < deadline) {
    await sleep(HANDOVER_POLL_MS)
    if (isDisposed(ctx)) return
  }
  if (isNameTaken(ctx)) standBy(ctx, claim)
  else claim()
}

/** Other backends do not wait for the name: one that was started while we held it has failed. */
export async function handOver(ctx: Context): Promise<void> {
  // A row that only reloads will take the name again.
  if (!hasLoader(ctx) || !isDisposed(ctx)) return
  // By then the name is free, and a row that was failing has finished doing so.
  await nextTurn()
  await restartRefusedBackends(ctx)
}
