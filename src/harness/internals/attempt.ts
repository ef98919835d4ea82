// This folder holds all that the package knows of a host beyond its public API. Any of it can move
// without notice, so each use goes through `attempt`: that costs its feature and a warning, never `ctx.jobs`.
import { describe } from '../../text/quote.ts'
import { reportTrouble } from '../../text/troubles.ts'

export function warnOf(loss: string, error: unknown): undefined {
  reportTrouble(`${loss}. This harness may be too new for this release of the plugin: ${describe(error)}`)
}

export function attempt<Value>(loss: string, use: () => Value): Value | undefined {
  try {
    return use()
  } catch (error) {
    return warnOf(loss, error)
  }
}
