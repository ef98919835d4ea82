// Gets the pinned harness, and homes with this package installed the way a user installs it.
import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PROJECT_ROOT, scriptOf } from '../programs.mjs'

export { PROJECT_ROOT }

export type Profile = 'headless' | 'web'

const FIXTURE = join(import.meta.dirname, 'fixture')
export const CORDIS_FIXTURE = join(import.meta.dirname, 'cordis-versions')
export const DSH_BIN = join(FIXTURE, 'node_modules/@deepseek-ai/dsh/lib/bin.js')

async function node(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv }): Promise<string> {
  return (await promisify(execFile)(process.execPath, args, options)).stdout
}

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'dsh-jobs-xstate-'))

/** Windows keeps a folder busy for a moment after the process that worked in it has ended. */
export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 })

/** What a clone would hold if the work tree were committed now. */
export function copyCheckout(folder: string): void {
  const files = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], {
    cwd: PROJECT_ROOT,
    encoding: 'utf8',
  })
  for (const file of files.split('\0').slice(0, -1)) {
    if (existsSync(join(PROJECT_ROOT, file))) cpSync(join(PROJECT_ROOT, file), join(folder, file))
  }
}

export const installLocked = (cwd: string): Promise<unknown> =>
  node([scriptOf('pnpm'), 'install', '--frozen-lockfile'], { cwd })

/** With pnpm, because npm takes more than nine minutes to resolve the harness's peers. */
export const installHarness = (): Promise<unknown> => installLocked(FIXTURE)

/** Builds and packs the project into `folder`, and returns the tarball's path. */
export async function pack(folder: string): Promise<string> {
  const stdout = await node([scriptOf('npm'), 'pack', '--loglevel=warn', '--pack-destination', folder], {
    cwd: PROJECT_ROOT,
  })
  return join(folder, stdout.trim().split('\n').at(-1)!)
}

/** Runs `dsh plugin --profile <profile> ...args` and returns its stdout. */
export function dshPlugin(home: string, profile: Profile, ...args: string[]): Promise<string> {
  const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  return node([DSH_BIN, 'plugin', '--profile', profile, ...args], { env })
}

/** Writes the file in which a user configures a profile. JSON is YAML too. */
export function configure(home: string, profile: Profile, rows: object[] | string): void {
  const folder = join(home, 'profiles', profile)
  mkdirSync(folder, { recursive: true })
  const file = join(folder, 'cordis.patch.yml')
  // Written in place, a running harness can read the file while it is empty and then miss the write.
  writeFileSync(`${file}.new`, typeof rows === 'string' ? rows : JSON.stringify(rows))
  renameSync(`${file}.new`, file)
}

/** A new scratch home in which the profiles have the freshly packed package. */
export async function prepareHome(...profiles: Profile[]): Promise<string> {
  const home = scratchFolder()
  const [tarball] = await Promise.all([pack(home), installHarness()])
  for (const profile of profiles) await dshPlugin(home, profile, 'add', tarball)
  return home
}
