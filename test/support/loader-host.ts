import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { CORDIS_FIXTURE } from '../../scripts/harness/install.ts'
import { readHistory } from '../../src/journal.ts'
import { consumerProject } from './consumer.ts'
import { fileIn } from './history.ts'
import { writeStandIns } from './stand-in/packages.ts'

/** The last cannot be installed. It is 4.1 with the changes in `stand-in/newest.ts`. */
export const CORDIS_VERSIONS = ['4.0.2', '4.0.4', '4.1', '4.2']

export const FOR_EVER = 'setInterval(() => {}, 1000)'

export const stockRow = (config) => `- { id: jobs, config: ${config} }`
export const ownRow = (config) => `- { id: jobs-xstate, config: ${config} }`

const scoped = (...names) => names.map((name) => `@deepseek-ai/${name}`)
const ALWAYS = [
  'js-yaml',
  ...scoped('cordis', 'cordis-plugin-include', 'cordis-plugin-loader', 'dsh-agent', 'dsh-scope'),
  ...scoped('dsh-llm', 'dsh-system-prompt', 'dsh-tools'),
]
const CALLBACK_API = scoped('dsh-jobs', 'dsh-jobs-local', 'dsh-session')

/** The packed package beside a real Cordis and loader, with rc.8's jobs packages or else `standIns`. */
export async function loaderHost(cordis, standIns) {
  const project = consumerProject()
  for (const name of [...ALWAYS, ...(standIns ? [] : CALLBACK_API)]) {
    project.link(name, join(CORDIS_FIXTURE, `cordis-${cordis.replace('4.2', '4.1')}`))
  }
  if (standIns) writeStandIns(project, standIns)
  project.write('package.json', '{ "type": "module" }')
  cpSync(join(import.meta.dirname, 'stand-in'), project.folder, { recursive: true })

  const child = fork('host.ts', [cordis], {
    cwd: project.folder,
    env: { ...process.env, DSH_HOME: project.folder },
    // The loader then resolves a row's name from the profile's folder, as it does in a harness.
    execArgv: ['--expose-internals'],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  const exited = once(child, 'exit')
  const calls = [Promise.withResolvers()]
  const host = {
    write: project.write,
    stderr: '',
    history: (name) => readHistory({ file: name ? join(project.folder, name) : fileIn(project.folder) }),
    call(method, ...args) {
      const call = Promise.withResolvers()
      child.send({ id: calls.push(call) - 1, method, args })
      return call.promise
    },
    /** Gives the exit code, which it reaches only if nothing keeps it alive. */
    async shutDown() {
      child.disconnect()
      return (await exited)[0]
    },
    crash: () => (child.kill('SIGKILL'), exited),
  }
  child.stderr.setEncoding('utf8').on('data', (text) => (host.stderr += text))
  child.on('message', ({ id, value, error }) =>
    error ? calls[id].reject(new Error(error)) : calls[id].resolve(value),
  )
  child.on('close', () => calls.forEach(({ reject }) => reject(new Error(`the host exited: ${host.stderr}`))))
  onTestFinished(host.crash)
  await calls[0].promise
  return host
}
