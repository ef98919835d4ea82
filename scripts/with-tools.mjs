// Runs a command with a recent Node and the locked dependencies, installing whichever is missing.
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = dirname(dirname(fileURLToPath(import.meta.url)))
const tools = join(root, '.tools')

/** Set-up talks on stderr, so that the command's own stdout stays clean. */
const succeeds = (command, ...args) =>
  spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] }).status === 0

function fail(message) {
  console.error(message)
  process.exit(1)
}

// The flags undo those that an outer `npm pack --dry-run` or a production install hands down.
const npm = (...args) =>
  succeeds('npm', ...args, '--ignore-scripts', '--no-dry-run', '--include=dev', '--loglevel=error')

function recentNodeFolder() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return dirname(process.execPath)

  const conda = join(tools, 'node')
  const fromNpm = join(tools, 'node-npm')
  const platformPackage = `node-${process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-' : ''}${process.platform}-${process.arch}`
  const installed = () =>
    [join(conda, 'bin'), join(fromNpm, 'node_modules', platformPackage, 'bin')].find((folder) =>
      existsSync(join(folder, 'node')),
    )
  if (installed() === undefined) {
    console.error(`Node ${process.versions.node} is too old for the harness; putting Node 24 in .tools/`)
    rmSync(conda, { recursive: true, force: true })
    if (!succeeds('micromamba', 'create', '-qy', '-p', conda, '-c', 'conda-forge', 'nodejs=24')) {
      npm('install', '--prefix', fromNpm, '--no-save', `${platformPackage}@24`)
    }
  }
  return installed() ?? fail('Could not install Node 24 from conda-forge or npm. Install it and try again.')
}

function dependenciesAreCurrent() {
  const packagesOf = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).packages
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false
  const installed = packagesOf('node_modules/.package-lock.json')
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

process.env.PATH = [recentNodeFolder(), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter)
if (!dependenciesAreCurrent() && !npm('ci')) fail('Could not install the dependencies.')

const [command, ...args] = process.argv.slice(2)
const child = spawn(command, args, { cwd: root, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (code) => process.exit(code ?? 1))
