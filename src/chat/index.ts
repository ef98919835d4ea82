// The package's browser half, which draws `/jobs` and our tools' calls in the harness's web chat.
import { CALLS } from './calls.ts'
import { answerView, TYPED, typedCommand, typedView } from './command.ts'
import type { Client, Create, RowDefinitions, Slots } from './host.ts'
import { toolRow, type ToolProps } from './tool-row.ts'

declare const __ModuleLoader__: {
  load(module: { id: string; factory(require: (name: 'react') => { createElement: Create }): object }): void
}

/** `alongside` is registered only if the view is, since a row that has no view shows as raw JSON. */
function draw<Props>(
  slots: Slots,
  [name, key]: [slot: string, key: string],
  view: (props: Props) => unknown,
  alongside?: () => () => void,
): void {
  slots.inject(name, () => {
    const disposers: (() => void)[] = []
    try {
      disposers.push(slots.register({ name, key }, view))
      if (alongside) disposers.push(alongside())
    } catch {
      // Another plugin draws it, or this harness wants it done otherwise. It then shows in the harness's own way.
    }
    return () => disposers.reverse().forEach((dispose) => dispose())
  })
}

function apply(client: Client, h: Create): void {
  draw(client.slots, ['conversation.chat.commandview', 'jobs'], answerView.bind(null, h))
  for (const [tool, words] of Object.entries(CALLS))
    draw(client.slots, ['tool.call.toolview', tool], (props: ToolProps) => toolRow(h, words, props))

  const drawTyped = (slots: Slots, rows: () => RowDefinitions): void =>
    draw(slots, ['conversation.chat.node', TYPED], typedView.bind(null, h), () =>
      rows().register(typedCommand),
    )
  client.inject(['conversationEvents'], (given) => drawTyped(given.slots, () => given.conversationEvents))
  client.inject(['uiConversation'], (given) => drawTyped(given.slots, () => given.uiConversation.events))
}

__ModuleLoader__.load({
  id: 'dsh-jobs-xstate',
  factory: (require) => ({
    inject: ['slots'],
    apply: (client: Client) => apply(client, require('react').createElement),
  }),
})
