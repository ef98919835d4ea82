// `/jobs` in the chat: what the user typed, and the answer.
import { linkIn } from '../inspector/link.ts'
import { BLOCK, COLORS, ROW, type Create } from './host.ts'

export const TYPED = 'jobs-command-input'

interface SessionEvent {
  type: string
  seq: number
  data: { name?: string; commandId: string; args?: string | null }
}

interface Run {
  key: string
  id: string
  state?: { seq: number; text: string }
  start?: { location?: object }
}

/** A new chat stays on its welcome screen while it has only commands' answers, so this row makes it show them. */
export const typedCommand = {
  kind: TYPED,
  target: 'chat',
  match: ({ type, data }: SessionEvent) =>
    type === 'command/run' && data.name === 'jobs' ? { id: String(data.commandId), role: 'start' } : null,
  start: (_run: Run, { event: { seq, data } }: { event: SessionEvent }) => ({
    seq,
    text: `/jobs${data.args ?? ''}`.trimEnd(),
  }),
  update: ({ state }: Run) => state,
  buildViewNode({ key, id, state, start: { location = { kind: 'unresolved' } } = {} }: Run) {
    if (state === undefined) return null
    // Just above the answer.
    const place = { target: 'chat', anchorSeq: state.seq - 0.1, location, visibility: 'visible' }
    return { key, id, kind: TYPED, data: { text: state.text }, ...place }
  },
}

const BUBBLE = {
  width: 'fit-content',
  maxWidth: '80%',
  marginLeft: 'auto',
  padding: '10px 16px',
  borderRadius: 22,
  background: 'var(--dsw-specific-bubble)',
  color: COLORS.plain,
  font: 'var(--dsw-font-markdown-code)',
  overflowWrap: 'anywhere',
}

export const typedView = (h: Create, { node }: { node: { data: { text: string } } }): unknown =>
  h('div', { style: BUBBLE }, node.data.text)

interface AnswerProps {
  /** `outcome` is null until the answer has come. */
  node: { outcome?: { kind: string; text?: string } | null }
}

export function answerView(h: Create, { node: { outcome } }: AnswerProps): unknown {
  const { kind, text = '' } = outcome ?? { text: '…' }
  const href = linkIn(text)
  if (href === undefined)
    return h('pre', { style: { ...BLOCK, color: kind === 'error' ? COLORS.error : COLORS.plain } }, text)
  const style = { color: COLORS.plain, textDecoration: 'underline' }
  return h(
    'div',
    { style: ROW },
    h('a', { href, target: '_blank', rel: 'noreferrer', style }, "Open this chat's jobs in the inspector"),
    ' (after a restart, ask for a new link)',
  )
}
