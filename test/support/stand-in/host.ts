// A process that loads rows as a profile does, through the real Cordis, loader and include that are
// installed around it. Its parent calls `methods` by message.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import Include from '@deepseek-ai/cordis-plugin-include'
import Loader from '@deepseek-ai/cordis-plugin-loader'
import Agents from '@deepseek-ai/dsh-agent'
import { createScope } from '@deepseek-ai/dsh-scope'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import yaml from 'js-yaml'
import { CodeModeTools, keepEffectiveConfigs, merged, provideProfile } from './newest.ts'
import { mountRingTools } from './ring-tools.ts'

const expression = new yaml.Type('tag:yaml.org,2002:js', {
  kind: 'scalar',
  construct: (__jsExpr) => ({ __jsExpr }),
})
const parse = (text) => yaml.load(text, { schema: yaml.JSON_SCHEMA.extend(expression) })

const BASE = `[{ insert: [{ id: jobs, name: '@deepseek-ai/dsh-jobs-local' }] }]`
const SHIPPED = readFileSync('node_modules/dsh-jobs-xstate/cordis.patch.yml', 'utf8')

const isNewest = process.argv[2] === '4.2'

const ctx = new Context()
ctx.baseUrl = new URL('.', import.meta.url).href
await ctx.plugin(Loader)
let patches
if (isNewest) keepEffectiveConfigs(ctx)
if (isNewest) provideProfile(ctx, () => patches)
for (const plugin of [Agents, SystemPrompt, isNewest ? CodeModeTools : Tools]) await ctx.plugin(plugin)
ctx.loader.builtins.include = Include
// The harness's copy has this mark on every version. Without it the rows' `!!js` is evaluated too early.
Include[Symbol.for('cordis.group')] ??= true
writeFileSync('cordis.yml', '[]')

const records = []
const session = { id: 'ann', append: (type) => records.push(type) }
const inbox = { nextStep: [], nextTurn: [] }
const agent = { id: 'ann', session, inbox, inject: (message) => inbox.nextStep.push(message) }
agent.ctx = createScope(ctx, agent).ctx
ctx.agents.register(agent)

// Real dependents take a moment to unload, and Cordis 4.1 keeps a service registered until they have.
const dependent = ctx.plugin({
  inject: ['jobs'],
  apply(scoped) {
    scoped.jobs.attachController('test')
    scoped.effect(() => () => sleep(50))
  },
})

/** A job that runs `program` in a Node of its own. */
function jobOf(program) {
  let [printed, taken] = ['', 0]
  return {
    kind: 'bash',
    label: program,
    output: [{ read: (from) => ({ text: printed.slice(from), nextOffset: printed.length, lossy: false }) }],
    run() {
      // It ends with this process, however that ends.
      const child = spawn(process.execPath, [
        '-e',
        `process.stdin.on('end', process.exit).resume().unref(); ${program}`,
      ])
      child.stdout.setEncoding('utf8').on('data', (text) => (printed += text))
      const done = once(child, 'close').then(([exitCode]) =>
        child.killed
          ? { status: 'killed' }
          : { status: 'completed', detail: `exit code: ${exitCode}`, exitCode },
      )
      return {
        done,
        cancel: () => child.kill(),
        readOutput: () => printed.slice(taken, (taken = printed.length)),
      }
    },
  }
}

let include, tools
const caller = () => (ctx.jobs.events ? agent.id : agent)

const methods = {
  /** Boots, or edits the running profile. Gives the error of a loader that throws one. */
  async apply({ earlier = '[]', installed = true, rows = '[]' } = {}) {
    patches = [BASE, earlier, installed ? SHIPPED : '[]', rows].flatMap(parse)
    const config = { path: './cordis.yml', patches: isNewest ? merged(structuredClone(patches)) : patches }
    try {
      if (include) await ctx.loader.resolve(include).update({ config })
      else include = await ctx.loader.create({ name: 'cordis:include', config })
      await ctx.loader.await()
      await dependent.await()
    } catch (error) {
      return error.message
    }
  },

  /** Who serves `ctx.jobs`, and the rows that are enabled and have failed. */
  async state() {
    const failed = []
    for (const row of ctx.loader.entries()) {
      if (!row.disabled) await row.fiber?.await().catch(() => failed.push(row.options.id))
    }
    await dependent.await()
    const jobs = ctx.get('jobs')
    return { backend: jobs ? (jobs.monitor ? 'ours' : 'other') : 'none', failed }
  },

  start: (program) => ctx.jobs.start({ ...jobOf(program), owner: caller() }),

  statusOf: (id) => ctx.jobs.get(id, caller()).status,
  outputOf: (id) => ctx.jobs.get(id, caller()).output,

  async runToEnd(program) {
    const id = methods.start(program)
    const { status, detail } = await ctx.jobs.wait(id, 30_000, caller())
    const { text, chunks } = ctx.jobs.read(id, caller())
    return { status, detail, output: text ?? chunks.map((chunk) => chunk.text).join('') }
  },

  /** Starts jobs until one is refused, and gives their number. */
  capacity() {
    const { promise: done, resolve } = Promise.withResolvers()
    for (let count = 0; ; count++) {
      try {
        ctx.jobs.start({ kind: 'k', label: 'filler', run: () => ({ cancel() {}, done }) })
      } catch {
        resolve({ status: 'completed' })
        return count
      }
    }
  },

  async shell(tool, program, options) {
    tools ??= await mountRingTools(ctx, agent.id)
    return tools[tool](jobOf(program), options)
  },

  tool: (name, ...args) => tools[name](...args),
  inbox: () => inbox.nextStep,

  toolNames: () => ctx.tools.schemas(agent).map(({ name }) => name),

  async callTool(name, args) {
    const { signal } = new AbortController()
    return (await ctx.tools.execute({ callId: 'call', name, arguments: args, agent, signal })).content[0].text
  },

  notices: () => tools.notices,
  records: () => records,

  /** Runs code inside the host, for instance to change it as a later release might. */
  evaluate: (source) => void new Function('ctx', source)(ctx),
}

process.on('message', async ({ id, method, args }) => {
  try {
    process.send({ id, value: await methods[method](...args) })
  } catch (error) {
    process.send({ id, error: String(error) })
  }
})
process.on('disconnect', () => ctx.fiber.dispose())
process.send({ id: 0 })
