// Runs a command with a recent Node and the locked dependencies, installing whichever is missing.
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { spawn } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import {
  nodeFromNpm,
  npmBuildOfNode,
  pnpmFromNpm,
  PROJECT_ROOT,
  scriptOf,
  succeeds,
  TOOLS,
} from './programs.mjs'

function recentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath

  const conda = join(TOOLS, 'node')
  const fromConda = join(conda, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  const installed = [fromConda, npmBuildOfNode('24').node].find((node) => existsSync(node))
  if (installed) return installed

  console.error(`Node ${process.versions.node} is too old for the harness; putting Node 24 in .tools/`)
  rmSync(conda, { recursive: true, force: true })
  const hasConda = succeeds('micromamba', 'create', '-qy', '-p', conda, '-c', 'conda-forge', 'nodejs=24')
  return hasConda ? fromConda : nodeFromNpm('24')
}

function dependenciesAreCurrent() {
  // It installs them itself before it runs a script, and there may be no npm.
  if (process.env.npm_config_user_agent?.startsWith('pnpm/')) return true
  const [locked, installed] = ['pnpm-lock.yaml', 'node_modules/.pnpm/lock.yaml'].map((file) =>
    join(PROJECT_ROOT, file),
  )
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(locked))
}

function installDependencies(node) {
  // What npm has put there would be left beside them.
  rmSync(join(PROJECT_ROOT, 'node_modules'), { recursive: true, force: true })
  const pnpm = (...args) => succeeds(node, pnpmFromNpm(), ...args, '--loglevel=error')
  // Until it is built, the pnpm that the harness finds on PATH is a script that macOS cannot spawn.
  if (!pnpm('install', '--frozen-lockfile', '--ignore-scripts') || !pnpm('rebuild', 'pnpm'))
    throw new Error('Could not install the dependencies.')
}

function start(command, ...args) {
  const node = recentNode()
  // The harness looks for pnpm there.
  process.env.PATH = [dirname(node), join(PROJECT_ROOT, 'node_modules/.bin'), process.env.PATH].join(
    delimiter,
  )
  if (!dependenciesAreCurrent()) installDependencies(node)
  const script = command === 'node' ? [] : [scriptOf(command)]
  return spawn(node, [...script, ...args], { cwd: PROJECT_ROOT, stdio: 'inherit' })
}

try {
  const child = start(...process.argv.slice(2))
  // On Windows Ctrl+C reaches the child by itself, and a signal from us would end it before it had tidied up.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => process.platform !== 'win32' && child.kill(signal))
  }
  child.on('exit', (code) => process.exit(code ?? 1))
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
