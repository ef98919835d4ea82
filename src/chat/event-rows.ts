// Rows of our own in the chat, each made from one event of the Session.
interface SessionEvent {
  type: string
  seq: number
  data: {
    name?: string
    args?: string | null
    source?: { kind: string; plugin?: string; summary?: string }
    content?: { text?: string }[]
  }
}

interface RowData {
  text: string
  /** What the row opens on. */
  body?: string
}

interface Run {
  key: string
  id: string
  state?: { seq: number; data: RowData }
  start?: { location?: object }
}

export interface EventRowProps {
  node: { data: RowData }
}

interface Place {
  /** Puts the row just before or after the harness's own row for the event. */
  offset: number
  /** With `turn`, newer harnesses do not fold the row away with the turn's steps. */
  groupTree?: 'turn'
}

function eventRow(
  kind: string,
  { offset, ...place }: Place,
  dataOf: (event: SessionEvent) => RowData | undefined,
): { kind: string } {
  const definition = {
    kind,
    target: 'chat',
    match: (event: SessionEvent) => (dataOf(event) ? { id: String(event.seq), role: 'start' } : null),
    start: (_run: Run, { event }: { event: SessionEvent }) => ({ seq: event.seq, data: dataOf(event) }),
    update: ({ state }: Run) => state,
    buildViewNode({ key, id, state, start: { location = { kind: 'unresolved' } } = {} }: Run) {
      if (state === undefined) return null
      const { seq, data } = state
      return {
        key,
        id,
        kind,
        data,
        target: 'chat',
        anchorSeq: seq + offset,
        location,
        visibility: 'visible',
        ...place,
      }
    },
  }
  return definition
}

/** A new chat stays on its welcome screen while it has only commands' answers, so this row makes the chat show them. */
export const TYPED_COMMAND = eventRow('jobs-command-input', { offset: -0.1 }, ({ type, data }) =>
  type === 'command/run' && data.name === 'jobs' ? { text: `/jobs${data.args ?? ''}`.trimEnd() } : undefined,
)

/** The harness's own row for a notice is grey and cut to one line. Newer harnesses show no summary, or no row. */
export const NOTICE = eventRow('jobs-notice', { offset: 0.01, groupTree: 'turn' }, ({ type, data }) => {
  const source = type === 'user/message' ? data.source : undefined
  const isOurs = source?.plugin === 'dsh-jobs-xstate' || source?.kind === 'plugin:dsh-jobs-xstate'
  return isOurs ? { text: source.summary ?? '', body: data.content?.[0]?.text } : undefined
})
