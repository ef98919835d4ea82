// What a person knows each Session by. The jobs service has the one instance, for all rows.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { DescribeOwner, SessionFacts } from '../../core/observe/record.ts'
import { attempt } from '../internals/attempt.ts'

interface Titles {
  get(session: Agent['session']): { title?: unknown } | undefined
}

type TitleListener = (owner: string, title: string) => void

export interface Sessions {
  describe: DescribeOwner
  /** Returns the function that unsubscribes. */
  onTitle(listener: TitleListener): () => void
}

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

export function followSessions(ctx: Context): Sessions {
  // The host finds a title by scanning the Session's log.
  const known = new Map<string, SessionFacts>()
  const listeners = new Set<TitleListener>()
  const getService = ctx.get.bind(ctx)
  let isBroken = false

  function lookUp(owner: string): SessionFacts | undefined {
    const session = getService('agents')?.get(owner as Agent['id'])?.session
    if (session === undefined) return undefined
    const title = (getService('sessionTitle') as Titles | undefined)?.get(session)?.title
    const facts = { title: textOrNothing(title), folder: textOrNothing(session.header?.cwd) }
    known.set(owner, facts)
    return facts
  }

  ctx.on('session/event', ({ id }, { type, data }) => {
    if ((type as string) !== 'session/title') return
    known.delete(id)
    const title = textOrNothing((data as { title?: unknown } | undefined)?.title)
    if (title !== undefined) for (const listener of listeners) listener(id, title)
  })
  ctx.on('session/disposed', (session) => void known.delete(session.id))
  return {
    describe(owner) {
      if (known.has(owner) || isBroken) return known.get(owner)
      const answer = attempt("jobs are shown without their Session's title", () => ({ facts: lookUp(owner) }))
      isBroken = answer === undefined
      return answer?.facts
    },
    onTitle(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}
