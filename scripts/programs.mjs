// How to start a program on every system. On Windows `npm` and all in `node_modules/.bin` are `.cmd`
// shims, which need a shell, so Node is given the script behind each.
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT_ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
export const TOOLS = join(PROJECT_ROOT, '.tools')

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: true, bin?: object, devDependencies?: object }>}
 */
export const packagesIn = (lockfile) =>
  JSON.parse(readFileSync(join(PROJECT_ROOT, lockfile), 'utf8')).packages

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
  // The program that it lists is a shell script.
  if (name === 'pnpm') return join(PROJECT_ROOT, 'node_modules/pnpm/bin/pnpm.mjs')
  const packages = packagesIn('package-lock.json')
  for (const dependency of Object.keys(packages[''].devDependencies)) {
    const script = packages[`node_modules/${dependency}`].bin?.[name]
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
export const NPM_INSTALL_FLAGS = ['--ignore-scripts', '--no-dry-run', '--include=dev', '--loglevel=error']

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
 * Installs that build, unless it is there.
 * @param {string} version
 * @param {string} [platform]
 * @returns {string} the executable
 */
export function nodeFromNpm(version, platform) {
  const { spec, prefix, node } = npmBuildOfNode(version, platform)
  const install = ['install', '--prefix', prefix, '--no-save', '--force', spec, ...NPM_INSTALL_FLAGS]
  if (existsSync(node) || succeeds(process.execPath, npmScript(), ...install)) return node
  throw new Error(`Could not install Node ${version} from npm.`)
}
