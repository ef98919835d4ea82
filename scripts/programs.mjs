// How to start a program on every system. On Windows `npm` and all in `node_modules/.bin` are `.cmd`
// shims, which need a shell, so Node is given the script behind each.
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT_ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
export const TOOLS = join(PROJECT_ROOT, '.tools')

/** The program that pnpm's manifest lists is a shell script. */
const PNPM_SCRIPT = 'node_modules/pnpm/bin/pnpm.mjs'

/**
 * @param {string} [dependency] without it, the project's own
 * @returns {{ name: string, version: string, bin?: string | object, devDependencies: Record<string, string> }}
 */
export const manifestOf = (dependency) =>
  JSON.parse(
    readFileSync(join(PROJECT_ROOT, dependency ? `node_modules/${dependency}` : '', 'package.json'), 'utf8'),
  )

/** @returns {string} */
function npmScript() {
  const folders = [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter)]
  const script = [
    process.env.npm_execpath ?? '',
    // A link to the script, or on Windows the package beside the shim.
    ...folders.flatMap((folder) => [join(folder, 'npm'), join(folder, 'node_modules/npm/bin/npm-cli.js')]),
  ]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .find((path) => basename(path) === 'npm-cli.js')
  if (script === undefined) throw new Error('Found no npm. Start this with npm run.')
  return script
}

/**
 * @param {string} name `npm`, or a program of a development dependency
 * @returns {string} the script to give to Node
 */
export function scriptOf(name) {
  if (name === 'npm') return npmScript()
  if (name === 'pnpm') return join(PROJECT_ROOT, PNPM_SCRIPT)
  for (const dependency of Object.keys(manifestOf().devDependencies)) {
    const { bin } = manifestOf(dependency)
    const script = typeof bin === 'string' ? dependency === name && bin : bin?.[name]
    if (script) return join(PROJECT_ROOT, 'node_modules', dependency, script)
  }
  throw new Error(`No development dependency has the program ${name}.`)
}

/**
 * Set-up talks on stderr, so that a command's own stdout stays clean.
 * @param {string} program
 * @param {string[]} args
 */
export const succeeds = (program, ...args) =>
  spawnSync(program, args, { cwd: PROJECT_ROOT, stdio: ['ignore', 2, 2] }).status === 0

/** These undo what an outer `npm pack --dry-run` or a production install hands down. */
const NPM_INSTALL_FLAGS = ['--ignore-scripts', '--no-dry-run', '--include=dev', '--loglevel=error']

/**
 * A build of Node from npm, and its place in `.tools/`.
 * @param {string} version
 * @param {string} [platform]
 */
export function npmBuildOfNode(version, platform = process.platform) {
  const system = platform === 'win32' ? 'win' : platform
  const name = `node-${system === 'darwin' && process.arch === 'arm64' ? 'bin-' : ''}${system}-${process.arch}`
  const prefix = join(TOOLS, `${name}-${version}`)
  const node = join(prefix, 'node_modules', name, 'bin', system === 'win' ? 'node.exe' : 'node')
  return { spec: `${name}@${version}`, prefix, node }
}

/**
 * Installs a package in a folder of its own, unless its file is there.
 * @param {string} spec
 * @param {string} prefix
 * @param {string} file
 */
function fromNpm(spec, prefix, file) {
  const install = ['install', '--prefix', prefix, '--no-save', '--force', spec, ...NPM_INSTALL_FLAGS]
  if (existsSync(file) || succeeds(process.execPath, npmScript(), ...install)) return file
  throw new Error(`Could not install ${spec} from npm.`)
}

/**
 * @param {string} version
 * @param {string} [platform]
 * @returns {string} the executable
 */
export function nodeFromNpm(version, platform) {
  const { spec, prefix, node } = npmBuildOfNode(version, platform)
  return fromNpm(spec, prefix, node)
}

/** @returns {string} the script of a pnpm outside `node_modules`, so that it can install those */
export function pnpmFromNpm(version = manifestOf().devDependencies.pnpm) {
  const prefix = join(TOOLS, `pnpm-${version}`)
  return fromNpm(`pnpm@${version}`, prefix, join(prefix, PNPM_SCRIPT))
}
