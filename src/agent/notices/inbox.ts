// The messages about jobs that pass through an agent's inbox: ours, our drafts, and the stock completion notices.
import type { Agent } from '@deepseek-ai/dsh-agent'
// Named imports would fail to link, and stop the boot, on a host where one of them has moved.
import * as hostLlm from '@deepseek-ai/dsh-llm'
import * as hostSession from '@deepseek-ai/dsh-session'
import { STOCK_TOOLS_PLUGIN } from '../../harness/internals/features.ts'
import { clip } from '../../text/terminal.ts'

export type Message = hostSession.UserMessage

export interface MessageText {
  /** For the person: the chat shows this in place of the text. */
  summary: string
  text: string
}

const PLUGIN = 'dsh-jobs-xstate'
const LONGEST_SUMMARY = 120

/** Stands in the inbox for a notice that has yet to be worded. The model reads it only if this row is gone. */
export const DRAFT: MessageText = {
  summary: 'News of background jobs',
  text: 'There is news of your background jobs; job_list has their status.',
}

/** A Session with the wrong kind of source in it can never be loaded again, so there is no guessing. */
function senderFor(format: unknown): object {
  if (typeof format !== 'number') throw new Error("its Sessions' format is not known")
  return format >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
}

/** The message takes the id of the draft that it replaces, since a newer chat shows what began a turn by that id. */
export function messageOf({ summary, text }: MessageText, draft?: Message): Message {
  const message = hostLlm.createUserMessage({
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: {
      ...senderFor(hostSession.SESSION_FORMAT_VERSION),
      form: 'notice',
      summary: clip(summary, LONGEST_SUMMARY).toWellFormed(),
    } as hostLlm.MessageSource,
  })
  return draft ? hostLlm.freezeMessage({ ...message, id: draft.id }) : message
}

/** Empty unless that plugin sent the message. */
function textFrom(sender: string, { source, content }: Message): string {
  const { kind, plugin = kind.replace(/^plugin:/, '') } = source as { kind: string; plugin?: string }
  return plugin === sender && content[0]?.type === 'text' ? content[0].text : ''
}

export const isDraft = (message: Message): boolean => textFrom(PLUGIN, message) === DRAFT.text

/** The id of the job whose end a stock completion notice tells. */
export const jobEndedIn = (message: Message): string | undefined =>
  /^background job (\S+)/.exec(textFrom(STOCK_TOOLS_PLUGIN, message))?.[1]

/** From 0.2.2 on, a short output is in the stock notice. */
export const hasOutput = (notice: Message): boolean =>
  /^background job .*\]\. (?:Output:\n|No new output\.$)/.test(textFrom(STOCK_TOOLS_PLUGIN, notice))

/** Such as the time. The harness makes one afresh for whichever request comes next, so a Stop cannot lose it. */
export const isSnapshot = ({ source }: Message): boolean => (source as { form?: string }).form === 'snapshot'

export const queuedFor = ({ inbox }: Agent): Message[] => [...inbox.nextStep, ...inbox.nextTurn]
