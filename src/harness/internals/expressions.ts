// A row's `!!js` values. A loader would fail the whole row for one that throws, so each row evaluates its own.
import type { Context } from '@deepseek-ai/cordis'
import { isFields } from '../../config/fields.ts'
import { describe } from '../../text/quote.ts'
import { attempt } from './attempt.ts'
import { rowOf } from './loader.ts'

export interface Evaluated {
  /** Without the fields whose `!!js` threw. */
  config: unknown
  /** By the field's path, with dots. */
  faults: Map<string, string>
}

/** A loader hands a plugin with this mark its config as it was written. */
export const leavingExpressions = <Plugin extends object>(plugin: Plugin): Plugin =>
  Object.assign(plugin, { [Symbol.for('cordis.group')]: true })

/** In the plugin's context, as a loader would: only that has the services which the row injects. */
function evaluatorOf(ctx: Context): ((expression: string) => unknown) | undefined {
  return attempt('!!js is not evaluated', () => rowOf(ctx)!.evaluate.bind({ ctx }))
}

export function evaluated(ctx: Context, written: unknown): Evaluated {
  const faults = new Map<string, string>()
  function valueOf(value: unknown, path: string[]): unknown {
    if (!isFields(value)) return value
    const { __jsExpr: expression } = value
    if (typeof expression !== 'string') {
      const fields = Object.entries(value).map(([field, inner]) => [field, valueOf(inner, [...path, field])])
      return Object.fromEntries(fields.filter(([, inner]) => inner !== undefined))
    }
    try {
      return evaluatorOf(ctx)?.(expression)
    } catch (error) {
      const field = path.join('.')
      faults.set(field, `${field || 'config'}: !!js ${expression} threw ${describe(error)}`)
    }
  }
  return { config: valueOf(written, []), faults }
}
