import type { Agent } from '@deepseek-ai/dsh-agent'
// Named imports would fail to link, and stop the boot, on a host where one of them has moved.
import * as hostLlm from '@deepseek-ai/dsh-llm'
import * as hostSession from '@deepseek-ai/dsh-session'
import { attempt, warnOf } from '../harness/internals/attempt.ts'
import { clip } from '../text/terminal.ts'
import type { Host } from './host.ts'

const PLUGIN = 'dsh-jobs-xstate'
const LOSS = 'a notice about jobs did not reach its agent'
const LONGEST_SUMMARY = 120

export interface Notice {
  /** For the person: the chat shows it in place of the text. */
  summary: string
  text: string
}

/** A Session with the wrong kind of source in it can never be loaded again, so there is no guessing. */
function senderFor(format: unknown): object {
  if (typeof format !== 'number') throw new Error("its Sessions' format is not known")
  return format >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
}

const messageOf = ({ summary, text }: Notice): hostSession.UserMessage =>
  hostLlm.createUserMessage({
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: {
      ...senderFor(hostSession.SESSION_FORMAT_VERSION),
      form: 'notice',
      summary: clip(summary, LONGEST_SUMMARY).toWellFormed(),
    } as hostLlm.MessageSource,
  })

/** Takes the notice back, if the agent has yet to see it. */
export type Withdraw = () => void

export class Messenger {
  private readonly host: Host
  /** The turns that notices have begun since each agent last heard from its user. */
  private readonly wakes = new WeakMap<Agent, number>()

  constructor(host: Host) {
    this.host = host
    host.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      if (message.source.kind === 'user') this.wakes.delete(agent)
    })
  }

  /** For the agent's next step. Gives nothing if the notice could not be sent. */
  tell(agent: Agent, notice: Notice): Withdraw | undefined {
    return this.send(agent, notice, 'inject')
  }

  /** Also begins a turn for an idle agent, as far as the stock tools' settings allow. */
  wake(agent: Agent, notice: Notice): Withdraw | undefined {
    const { completionDelivery, maxConsecutiveWakes } = this.host.stockSettingsOf(agent)
    const wakes = this.wakes.get(agent) ?? 0
    if (agent.status !== 'idle' || completionDelivery === 'quiet' || wakes >= maxConsecutiveWakes)
      return this.tell(agent, notice)
    this.wakes.set(agent, wakes + 1)
    return this.send(agent, notice, 'followup')
  }

  /**
   * Has `write` called before each request to the model, and adds its notice to that request. So it wakes
   * nobody, and can take a moment to find out what to say. `add` gives false if the request was given up.
   */
  beforeRequests(write: (agent: Agent, add: (notice: Notice) => boolean) => Promise<void>): void {
    this.host.ctx.on('agent/pre-step', async ({ agent, step, signal }, next) => {
      const decision = await next()
      // A turn with no message makes no request.
      if (decision.kind !== 'enter' || (step <= 1 && decision.messages.length === 0)) return decision
      const added: hostSession.UserMessage[] = []
      const add = (notice: Notice): boolean => !signal.aborted && added.push(messageOf(notice)) > 0
      await write(agent, add).catch((error) => warnOf(LOSS, error))
      return added.length > 0 ? { ...decision, messages: [...decision.messages, ...added] } : decision
    })
  }

  private send(agent: Agent, notice: Notice, how: 'inject' | 'followup'): Withdraw | undefined {
    if (this.host.agent(agent.id) !== agent) return undefined
    return attempt(LOSS, () => {
      const message = messageOf(notice)
      agent[how](message)
      return () => void agent.inbox.remove(message.id)
    })
  }
}
