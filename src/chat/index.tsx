// The package's browser half. In the harness's web chat it draws the strip of jobs, `/jobs`, and the rows of our tools'
// calls and our notices.
import type { ReactNode } from 'react'
import { CALLS } from './calls.ts'
import { CommandAnswer, TypedCommand } from './Command.tsx'
import { NOTICE, TYPED_COMMAND } from './event-rows.ts'
import type { Client, RowDefinitions, SlotEntry, Slots, ViewProps } from './host.ts'
import { Notice } from './Lines.tsx'
import { Strip } from './strip/Strip.tsx'
import { ToolRow } from './ToolRow.tsx'

/** The build puts the folder's style sheets here. */
declare const STYLES: string

/** `alongside` is registered only if the view is, since a row that has no view shows as raw JSON. */
function draw<Props>(
  slots: Slots,
  entry: SlotEntry,
  view: (props: Props) => ReactNode,
  alongside?: () => () => void,
): void {
  slots.inject(entry.name, () => {
    const disposers: (() => void)[] = []
    try {
      disposers.push(slots.register(entry, view))
      if (alongside) disposers.push(alongside())
    } catch {
      // Another plugin has taken the key, or this harness wants another kind of entry. Its own view then remains.
    }
    return () => disposers.reverse().forEach((dispose) => dispose())
  })
}

function drawEventRows(slots: Slots, definitions: () => RowDefinitions): void {
  for (const [row, view] of [
    [TYPED_COMMAND, TypedCommand],
    [NOTICE, Notice],
  ] as const)
    draw(slots, { name: 'conversation.chat.node', key: row.kind }, view, () => definitions().register(row))
}

export const inject = ['slots']

export function apply(client: Client): void {
  const { slots } = client
  client.effect(() => {
    const style = document.head.appendChild(
      Object.assign(document.createElement('style'), { textContent: STYLES }),
    )
    return () => style.remove()
  })
  // Between the harness's own goal bar and its queue of messages, which must touch the input.
  draw(slots, { name: 'conversation.input.dock', id: 'jobs-xstate', order: 15 }, (props: ViewProps) => (
    <Strip {...props} key={props.sessionId} client={client} />
  ))
  draw(slots, { name: 'conversation.chat.commandview', key: 'jobs' }, CommandAnswer)
  // A row is chosen by the tool's name, so ours is drawn even for another plugin's tool of that name.
  for (const [key, words] of Object.entries(CALLS))
    draw(slots, { name: 'tool.call.toolview', key }, (props: Parameters<typeof ToolRow>[0]) => (
      <ToolRow {...props} client={client} words={words} />
    ))
  client.inject(['conversationEvents'], (given) => drawEventRows(given.slots, () => given.conversationEvents))
  client.inject(['uiConversation'], (given) => drawEventRows(given.slots, () => given.uiConversation.events))
}
