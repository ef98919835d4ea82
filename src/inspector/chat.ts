// The package's browser half, which draws the answers of `/jobs` in the harness's web chat. The names of the
// harness's browser packages differ by version, so it asks for nothing but React and the `slots` service.
import { linkIn } from './link.ts'

interface React {
  createElement(tag: string, props: object | null, ...children: unknown[]): unknown
}

interface CommandProps {
  /** `outcome` is null until the answer has come. */
  node: { args?: string | null; outcome?: { kind: string; text?: string } | null }
}

interface Slots {
  inject(slot: string, register: () => () => void): unknown
  register(entry: { name: string; key: string }, view: (props: CommandProps) => unknown): () => void
}

interface ModuleLoader {
  load(module: { id: string; factory(require: (name: 'react') => React): object }): void
}

declare const __ModuleLoader__: ModuleLoader

const SLOT = 'conversation.chat.commandview'

const STYLES = {
  command: { color: 'var(--dsw-alias-label-tertiary)', fontSize: 14, lineHeight: '24px' },
  link: { color: 'var(--dsw-alias-label-primary)', marginLeft: 12, textDecoration: 'underline' },
  answer: {
    maxHeight: 260,
    margin: '4px 0',
    overflow: 'auto',
    font: 'var(--dsw-font-markdown-code-block-small)',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
}

function viewOf(react: React, { node: { args, outcome } }: CommandProps): unknown {
  const { kind, text = '' } = outcome ?? {}
  const href = linkIn(text)
  const color = `var(--dsw-alias-${kind === 'error' ? 'state-error' : 'label'}-primary)`
  const answer = href
    ? react.createElement(
        'a',
        { href, target: '_blank', rel: 'noreferrer', style: STYLES.link },
        "Open this chat's jobs in the inspector",
      )
    : react.createElement('pre', { style: { ...STYLES.answer, color } }, outcome ? text : '…')
  return react.createElement('div', { style: STYLES.command }, `/jobs${args ?? ''}`, answer)
}

function drawAnswers(slots: Slots, react: React): () => void {
  try {
    return slots.register({ name: SLOT, key: 'jobs' }, (props) => viewOf(react, props))
  } catch {
    // Another plugin draws them, or this harness wants it done otherwise. The answer shows all the same.
    return () => {}
  }
}

__ModuleLoader__.load({
  id: 'dsh-jobs-xstate',
  factory: (require) => ({
    inject: ['slots'],
    apply: ({ slots }: { slots: Slots }) =>
      void slots.inject(SLOT, () => drawAnswers(slots, require('react'))),
  }),
})
