import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DSH_BIN, type Profile } from './install.ts'

export interface Harness {
  child: ChildProcess
  /** The folder in which its agent works. */
  workspace: string
  output: { stdout: string; stderr: string }
  /** The exit code, or null after a signal. */
  exited: Promise<number | null>
  /** The first match in what it has printed or goes on to print. */
  printed(pattern: RegExp): Promise<string>
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

/** For `printed`. The space after it shows that the whole token has arrived. */
export const INSPECTOR_LINK = /http:\S+token=\S+(?=\s)/

const PROFILE_ARGUMENTS: Record<Profile, string[]> = {
  headless: ['go'],
  web: ['--no-open', '--host', '127.0.0.1', '--port', '0'],
}

/** Starts the real harness. Without `modelUrl` it talks to the real model, with the user's own key. */
export function launch(home: string, profile: Profile, modelUrl?: string, node = process.execPath): Harness {
  const workspace = join(home, 'workspace')
  mkdirSync(workspace, { recursive: true })
  const scripted = modelUrl && {
    DEEPSEEK_API_KEY: 'mock',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
  }
  const patch = join(import.meta.dirname, 'offline.patch.yml')
  const child = spawn(
    node,
    [DSH_BIN, '--profile', profile, '--patch', patch, ...PROFILE_ARGUMENTS[profile]],
    {
      cwd: workspace,
      env: {
        ...process.env,
        HOME: home,
        USERPROFILE: home,
        DSH_HOME: home,
        DSH_TELEMETRY_DISABLED: '1',
        ...scripted,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  )
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text))
  }
  let ended = false
  const exited = once(child, 'close').then(([code]) => {
    ended = true
    return code as number | null
  })
  return {
    child,
    workspace,
    output,
    exited,
    async printed(pattern) {
      for (;;) {
        const match = pattern.exec(`${output.stdout}\n${output.stderr}`)
        if (match) return match[0]
        if (ended) throw new Error(`the harness exited without printing ${pattern}:\n${output.stderr}`)
        await sleep(25)
      }
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return exited
    },
  }
}
