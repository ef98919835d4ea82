// The row `jobs-xstate-inspector`: the `/jobs` command, the chat's strip, and the page's server while someone wants it.
import type { Context } from '@deepseek-ai/cordis'
import pLimit from 'p-limit'
import { toggle } from '../config/values.ts'
import { serveBrowser } from '../harness/row/browser.ts'
import type { RowConfig } from '../harness/row/config.ts'
import { configFaults } from '../harness/row/faults.ts'
import { localIn } from '../harness/row/links.ts'
import { monitorIn, rowPlugin } from '../harness/row/plugin.ts'
import { newToken } from '../http/token.ts'
import { tellUser } from '../text/terminal.ts'
import { reportTrouble } from '../text/troubles.ts'
import { answerCommand, type CommandResult } from './command.ts'
import { linkLine } from './link.ts'
import type { Inspector } from './server.ts'
import { openInspector, optionsSchema } from './start.ts'
import { serveStrip } from './strip/serve.ts'

type Open = (port: number) => Promise<Inspector>

/** The row's server, while someone wants it. Requests take turns, so that two never open two servers. */
class LazyServer {
  private readonly openOn: Open
  private port: number
  private inspector: Inspector | undefined
  private readonly inTurn = pLimit(1)

  constructor(port: number, openOn: Open) {
    this.port = port
    this.openOn = openOn
  }

  get isOpen(): boolean {
    return this.inspector !== undefined
  }

  /** Gives the link. */
  open(): Promise<string> {
    return this.inTurn(async () => (this.inspector ??= await this.openOn(this.port)).url)
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.inspector?.close()
      this.inspector = undefined
    })
  }

  /** Gives the new link, if an open server has moved. Where the port cannot be had, it stays and this rejects. */
  moveTo(port: number): Promise<string | undefined> {
    return this.inTurn(async () => {
      const old = this.inspector
      const mustMove = old && port !== 0 && port !== Number(new URL(old.url).port || 80)
      if (mustMove) this.inspector = await this.openOn(port)
      this.port = port
      if (!mustMove) return undefined
      await old.close()
      return this.inspector!.url
    })
  }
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

const schema = optionsSchema.extend({ enabled: toggle.default(false) })

/** One for the life of the process, so that a page on a fixed port outlives a reload of this row. */
let token: string | undefined

function start(ctx: Context, row: RowConfig<typeof schema>): void {
  let config = row.current.value
  const monitor = monitorIn(ctx)
  if (monitor === undefined) {
    if (config.enabled)
      tellUser('the job inspector needs the jobs-xstate row, and another backend serves ctx.jobs')
    return
  }
  const local = localIn(ctx, monitor)
  const surroundings = Object.assign(local, { statelyUrl: () => config.statelyUrl, configFaults })
  const server = new LazyServer(config.port, (port) =>
    openInspector(Object.assign(surroundings, { port, token: (token ??= newToken()) })),
  )
  ctx.effect(() => () => server.close(), 'jobs inspector')
  // For the control row.
  ctx.provide('jobInspector', { open: () => server.open() })

  const linkTo = async (place: Record<string, string>): Promise<string> =>
    `${await server.open()}&${new URLSearchParams(place).toString()}`
  const lineFor = async (owner: string): Promise<string> => linkLine(await linkTo({ owner }))
  serveBrowser(ctx, (served) => serveStrip(served, local, linkTo))
  const openAndTell = (): void =>
    void server
      .open()
      .then(linkLine)
      .then(tellUser, ({ message }: Error) => reportTrouble(message))

  row.follow((edited) => {
    const before = config
    config = edited
    if (before.enabled && !edited.enabled) void server.close()
    server.moveTo(edited.port).then(
      (url) => url && tellUser(linkLine(url)),
      ({ message }: Error) => row.refuse([`port: ${message}`]),
    )
    if (edited.enabled && (!before.enabled || !server.isOpen)) openAndTell()
  })

  if (config.enabled) openAndTell()
  ctx.inject(['commands'], (withCommands) => {
    const { commands } = withCommands as unknown as { commands: Commands }
    commands.register({
      name: 'jobs',
      description: 'List or stop background jobs, or open the job inspector',
      input: { hint: '[stop ID… | inspect]' },
      handler: ({ agent, rawInput }) => answerCommand(local, lineFor, agent.id, rawInput),
    })
  })
}

export default rowPlugin({ name: 'jobs-xstate-inspector', schema }, start)
