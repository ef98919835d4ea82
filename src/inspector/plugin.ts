// The row `jobs-xstate-inspector`: the `/jobs` command, and the server while someone wants it.
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import { toggle } from '../config/values.ts'
import { ignore } from '../core/contract/foreign.ts'
import { monitorIn, rowConfig } from '../harness/row/config.ts'
import type { Journal } from '../journal/types.ts'
import { tellUser } from '../text/terminal.ts'
import { interruptedOf, listingOf } from './listing.ts'
import type { Inspector } from './server.ts'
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

function apply(ctx: Context, config: z.output<typeof Config>): void {
  const monitor = monitorIn(ctx)
  if (monitor === undefined) {
    if (config.enabled)
      tellUser('the job inspector needs the jobs-xstate row, and another backend serves ctx.jobs')
    return
  }
  const findJournal = (): Journal | undefined => ctx.get('jobJournal') as Journal | undefined
  let opening: Promise<Inspector> | undefined
  ctx.effect(() => () => opening?.then((inspector) => inspector.close(), ignore), 'jobs inspector')

  async function open(): Promise<CommandResult> {
    try {
      opening ??= openInspector(monitor!, { ...config, findJournal, token: (token ??= newToken()) })
      return { kind: 'success', text: `job inspector: ${(await opening).url}` }
    } catch (error) {
      opening = undefined
      return { kind: 'error', text: (error as Error).message }
    }
  }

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

  if (config.enabled) void open().then(({ text }) => tellUser(text))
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
