// The job messages in an agent's inbox: this plugin's notices and drafts, and the stock completion notices.
import type { Agent } from '@deepseek-ai/dsh-agent'
// Named imports would fail to link, and stop the harness from starting, if one of the exports had moved.
import * as hostLlm from '@deepseek-ai/dsh-llm'
import * as hostSession from '@deepseek-ai/dsh-session'
import { STOCK_TOOLS_PLUGIN } from '../../harness/internals/features.ts'

export type Message = hostSession.UserMessage

export interface MessageText {
  /** The chat shows the user this summary in place of the text. */
  summary: string
  text: string
}

const PLUGIN = 'dsh-jobs-xstate'

/** A placeholder in the inbox for a notice not yet worded. The model reads it only if this plugin is gone. */
export const DRAFT: MessageText = {
  summary: 'News of background jobs',
  text: 'There is news of your background jobs; job_list has their status.',
}

/** Throws on an unknown format, because a Session with the wrong kind of source can never be loaded again. */
function senderFor(format: unknown): object {
  if (typeof format !== 'number') throw new Error("its Sessions' format is not known")
  return format >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
}

/** Reuses the id of the draft that it replaces, because newer chats show what began a turn by that id. */
export function messageOf({ summary, text }: MessageText, draft?: Message): Message {
  const message = hostLlm.createUserMessage({
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: {
      ...senderFor(hostSession.SESSION_FORMAT_VERSION),
      form: 'notice',
      summary,
    } as hostLlm.MessageSource,
  })
  return draft ? hostLlm.freezeMessage({ ...message, id: draft.id }) : message
}

/** Returns the message's text if the plugin `sender` sent it, and otherwise an empty string. */
function textFrom(sender: string, { source, content }: Message): string {
  const { kind, plugin = kind.replace(/^plugin:/, '') } = source as { kind: string; plugin?: string }
  return plugin === sender && content[0]?.type === 'text' ? content[0].text : ''
}

export const isDraft = (message: Message): boolean => textFrom(PLUGIN, message) === DRAFT.text

/**
 * Returns the job's id if the message is a stock completion notice. A stock notice is recognised by its
 * sender and its first words. If a harness words it differently, no excerpt is added.
 */
export const jobEndedIn = (message: Message): string | undefined =>
  /^background job (\S+)/.exec(textFrom(STOCK_TOOLS_PLUGIN, message))?.[1]

/** From harness 0.2.2, the stock notice includes the job's output if the output is short. */
export const hasOutput = (notice: Message): boolean =>
  /^background job .*\]\. (?:Output:\n|No new output\.$)/.test(textFrom(STOCK_TOOLS_PLUGIN, notice))

/** A snapshot is context such as the time. It is made anew for a request, so a Stop cannot lose it. */
export const isSnapshot = ({ source }: Message): boolean => (source as { form?: string }).form === 'snapshot'

export const queuedFor = ({ inbox }: Agent): Message[] => [...inbox.nextStep, ...inbox.nextTurn]
