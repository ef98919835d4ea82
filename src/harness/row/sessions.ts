// What a person knows each Session by. The jobs service has the one instance, for all rows.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { Listeners } from '../../core/contract/foreign.ts'
import type { DescribeOwner, SessionFacts } from '../../core/observe/record.ts'
import { attempt } from '../internals/attempt.ts'

interface Titles {
  get(session: Agent['session']): { title?: unknown } | undefined
}

interface Subagents {
  /** From 0.2.2. */
  namesOf?(agent: Agent): { self: unknown }
}

/** From 0.2.2. A Session that has entered a worktree keeps the original project in its header. */
interface WorkingDirectories {
  get(session: Agent['session']): unknown
}

/** The first is 0.2.2's, and the second 0.2.3's. */
const MOVES = ['working-directory/change', 'workspace-root/change']

export interface Sessions {
  describe: DescribeOwner
  titles: Listeners<{ owner: string; title: string }>
}

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** As its parent knows it, such as `agent-1`. An older host has no names, and gives the parent the Session's id. */
export function subagentName(getService: Context['get'], agent: Agent): string | undefined {
  try {
    return textOrNothing((getService('subagents') as Subagents | undefined)?.namesOf?.(agent).self)
  } catch {
    // It throws once the subagent or its root has left, as in any shutdown.
  }
}

interface Known {
  facts: SessionFacts
  /** Only of a subagent. A fork has one in its header too, and is a chat of its own. */
  parent: string | undefined
}

export function followSessions(ctx: Context): Sessions {
  // The host finds a title by scanning the Session's log.
  const known = new Map<string, Known>()
  const titles: Sessions['titles'] = new Listeners()
  const getService = ctx.get.bind(ctx)
  let isBroken = false

  function lookUp(owner: string): Known | undefined {
    const agent = getService('agents')?.get(owner as Agent['id'])
    if (agent?.session === undefined) return undefined
    const { session } = agent
    const title = (getService('sessionTitle') as Titles | undefined)?.get(session)?.title
    const isSubagent = session.header?.origin === 'subagent'
    const name = isSubagent ? subagentName(getService, agent) : undefined
    const folder = (getService('workingDirectory') as WorkingDirectories | undefined)?.get(session)
    const facts = {
      title: textOrNothing(title) ?? (name && `Subagent ${name}`),
      folder: textOrNothing(folder ?? session.header?.cwd),
    }
    known.set(owner, { facts, parent: isSubagent ? session.header.parentSession : undefined })
    return known.get(owner)
  }

  function factsOf(owner: string): SessionFacts | undefined {
    const { facts, parent } = known.get(owner) ?? lookUp(owner) ?? {}
    if (parent === undefined) return facts
    const above = factsOf(parent)
    return { ...facts, chat: above?.chat ?? parent, chatTitle: above?.chat ? above.chatTitle : above?.title }
  }

  ctx.on('session/event', ({ id }, { type, data }) => {
    if (MOVES.includes(type)) known.delete(id)
    if ((type as string) !== 'session/title') return
    known.delete(id)
    const title = textOrNothing((data as { title?: unknown } | undefined)?.title)
    if (title !== undefined) titles.tell({ owner: id, title })
  })
  ctx.on('session/disposed', (session) => void known.delete(session.id))
  return {
    describe(owner) {
      if (isBroken) return known.get(owner)?.facts
      const answer = attempt("jobs are shown without their Session's title", () => ({
        facts: factsOf(owner),
      }))
      isBroken = answer === undefined
      return answer?.facts
    },
    titles,
  }
}
