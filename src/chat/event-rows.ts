// Rows of our own in the chat, each made from one event of the Session.
interface SessionEvent {
  type: string
  seq: number
  data: {
    name?: string
    args?: string | null
    source?: { kind: string; plugin?: string; summary?: string }
  }
}

interface Run {
  key: string
  id: string
  state?: { seq: number; text: string }
  start?: { location?: object }
}

export interface EventRowProps {
  node: { data: { text: string } }
}

/** `offset` puts the row just before or after the harness's own row for the event. */
function eventRow(
  kind: string,
  offset: number,
  textOf: (event: SessionEvent) => string | undefined,
): { kind: string } {
  const definition = {
    kind,
    target: 'chat',
    match: (event: SessionEvent) =>
      textOf(event) === undefined ? null : { id: String(event.seq), role: 'start' },
    start: (_run: Run, { event }: { event: SessionEvent }) => ({ seq: event.seq, text: textOf(event) }),
    update: ({ state }: Run) => state,
    buildViewNode({ key, id, state, start: { location = { kind: 'unresolved' } } = {} }: Run) {
      if (state === undefined) return null
      const place = { target: 'chat', anchorSeq: state.seq + offset, location, visibility: 'visible' }
      return { key, id, kind, data: { text: state.text }, ...place }
    },
  }
  return definition
}

/** A new chat stays on its welcome screen while it has only commands' answers, so this row makes it show them. */
export const TYPED_COMMAND = eventRow('jobs-command-input', -0.1, ({ type, data }) =>
  type === 'command/run' && data.name === 'jobs' ? `/jobs${data.args ?? ''}`.trimEnd() : undefined,
)

/** The harness's row for a notice is grey and cut to one line, and on newer harnesses may have no summary at all. */
export const NOTICE = eventRow('jobs-notice', 0.01, ({ type, data }) => {
  const source = type === 'user/message' ? data.source : undefined
  return source?.plugin === 'dsh-jobs-xstate' || source?.kind === 'plugin:dsh-jobs-xstate'
    ? source.summary
    : undefined
})
