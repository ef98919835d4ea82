import type { Agent } from '@deepseek-ai/dsh-agent'
// Named imports would fail to link, and stop the boot, on a host where one of them has moved.
import * as hostLlm from '@deepseek-ai/dsh-llm'
import * as hostSession from '@deepseek-ai/dsh-session'
import { attempt } from '../harness/internals/attempt.ts'
import { clip } from '../text/terminal.ts'
import type { Host } from './host.ts'

const PLUGIN = 'dsh-jobs-xstate'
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

  private send(agent: Agent, notice: Notice, how: 'inject' | 'followup'): Withdraw | undefined {
    if (this.host.agent(agent.id) !== agent) return undefined
    return attempt('a notice about jobs did not reach its agent', () => {
      const message = messageOf(notice)
      agent[how](message)
      return () => void agent.inbox.remove(message.id)
    })
  }
}
