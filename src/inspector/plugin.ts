// The row `jobs-xstate-inspector`: the `/jobs` command, and the server while someone wants it.
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import { toggle } from '../config/values.ts'
import { monitorIn, rowConfig } from '../harness/row/config.ts'
import { followEdits, tellBadConfig } from '../harness/row/edits.ts'
import type { Journal } from '../journal/types.ts'
import { tellUser } from '../text/terminal.ts'
import { Door } from './door.ts'
import { interruptedOf, listingOf } from './listing.ts'
import { newToken, openInspector, optionsSchema } from './start.ts'

interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

interface Invocation {
  agent: { id: string }
  rawInput: string
}

interface Commands {
  register(command: {
    name: string
    description: string
    input: { hint: string }
    handler(call: Invocation): Promise<CommandResult>
  }): unknown
}

const name = 'jobs-xstate-inspector'
const Config = rowConfig(name, optionsSchema.extend({ enabled: toggle.default(false) }))

/** One for the life of the process, so that a page on a fixed port outlives a reload of this row. */
let token: string | undefined

const linkLine = (url: string): string => `job inspector: ${url}`

type RowConfig = z.output<typeof Config>

function apply(ctx: Context, first: RowConfig): void {
  let config = first
  const monitor = monitorIn(ctx)
  if (monitor === undefined) {
    if (config.enabled)
      tellUser('the job inspector needs the jobs-xstate row, and another backend serves ctx.jobs')
    return
  }
  const findJournal = (): Journal | undefined => ctx.get('jobJournal') as Journal | undefined
  const door = new Door(config.port, (port) =>
    openInspector(monitor, {
      port,
      statelyUrl: () => config.statelyUrl,
      findJournal,
      token: (token ??= newToken()),
    }),
  )
  ctx.effect(() => () => door.close(), 'jobs inspector')

  const open = (): Promise<CommandResult> =>
    door.open().then(
      (url) => ({ kind: 'success', text: linkLine(url) }),
      ({ message }: Error) => ({ kind: 'error', text: message }),
    )

  const openAndTell = (): void => void open().then(({ text }) => tellUser(text))

  followEdits(ctx, name, (edited: RowConfig) => {
    const before = config
    config = edited
    if (before.enabled && !edited.enabled) void door.close()
    door.moveTo(edited.port).then(
      (url) => url && tellUser(linkLine(url)),
      ({ message }: Error) => tellBadConfig(name, [`port: ${message}`]),
    )
    if (edited.enabled && (!before.enabled || !door.isOpen)) openAndTell()
  })

  async function handler({ agent, rawInput }: Invocation): Promise<CommandResult> {
    const argument = rawInput.trim().toLowerCase()
    if (argument === 'inspect') return open()
    if (argument !== '') return { kind: 'error', text: 'Usage: /jobs, or /jobs inspect' }
    const visible = monitor!.jobs().filter(({ owner }) => owner === undefined || owner === agent.id)
    return {
      kind: 'success',
      text: [listingOf(visible), ...interruptedOf(findJournal(), agent.id)].join('\n'),
    }
  }

  if (config.enabled) openAndTell()
  ctx.inject(['commands'], (withCommands) => {
    const { commands } = withCommands as unknown as { commands: Commands }
    commands.register({
      name: 'jobs',
      description: 'List background jobs, or open the job inspector',
      input: { hint: '[inspect]' },
      handler,
    })
  })
}

export default { name, inject: ['jobs'], Config, apply }
