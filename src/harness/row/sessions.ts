import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { attempt } from '../internals/attempt.ts'

interface Facts {
  title?: string
  folder?: string
}

interface Titles {
  get(session: Agent['session']): { title?: unknown } | undefined
}

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** Gives the function that says what a person knows an owner's Session by. */
export function sessionsIn(ctx: Context): (owner: string) => Facts | undefined {
  // The host finds a title by scanning the Session's log.
  const known = new Map<string, Facts>()
  const getService = ctx.get.bind(ctx)
  let isBroken = false

  function lookUp(owner: string): Facts | undefined {
    const session = getService('agents')?.get(owner as Agent['id'])?.session
    if (session === undefined) return undefined
    const title = (getService('sessionTitle') as Titles | undefined)?.get(session)?.title
    const facts = { title: textOrNothing(title), folder: textOrNothing(session.header?.cwd) }
    known.set(owner, facts)
    return facts
  }

  ctx.on('session/event', (session, event) => {
    if ((event.type as string) === 'session/title') known.delete(session.id)
  })
  ctx.on('session/disposed', (session) => void known.delete(session.id))
  return (owner) => {
    if (known.has(owner) || isBroken) return known.get(owner)
    const answer = attempt("jobs are shown without their Session's title", () => ({ facts: lookUp(owner) }))
    isBroken = answer === undefined
    return answer?.facts
  }
}
