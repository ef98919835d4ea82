// What the browser half asks of the harness's web client. The names of its packages differ by version, so
// nothing is imported from them.

/** React's `createElement`. */
export type Create = (tag: string, props: object | null, ...children: unknown[]) => unknown

export interface Slots {
  inject(slot: string, register: () => () => void): unknown
  register<Props>(entry: { name: string; key: string }, view: (props: Props) => unknown): () => void
}

/** Turns a Session's events into the chat's rows. */
export interface RowDefinitions {
  register(definition: object): () => void
}

export interface Client {
  slots: Slots
  /** 0.1.0-rc.8 has the first of these two, and 0.2.2 the second. */
  conversationEvents: RowDefinitions
  uiConversation: { events: RowDefinitions }
  inject(services: string[], use: (client: Client) => void): unknown
}

export const COLORS = {
  plain: 'var(--dsw-alias-label-primary)',
  secondary: 'var(--dsw-alias-label-secondary)',
  muted: 'var(--dsw-alias-label-tertiary)',
  error: 'var(--dsw-alias-state-error-primary)',
}

export const ROW = { color: COLORS.muted, fontSize: 14, lineHeight: '24px' }

export const BLOCK = {
  maxHeight: 260,
  margin: '4px 0',
  overflow: 'auto',
  font: 'var(--dsw-font-markdown-code-block-small)',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
}
