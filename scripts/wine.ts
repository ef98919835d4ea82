// `npm run wine [script…]`: Windows Node, under Wine, packs a fresh checkout, uses the package and runs
// `test:windows`. It then runs each npm script that is named. Needs `wine` on PATH (on Debian, the packages
// `wine` and `wine64`). Wine 8 cannot load Vitest's native parts, so `npm test` does not start there, and only
// Wine 10 shows which process owns a TCP port.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { copyCheckout, removeFolder, scratchFolder } from './harness/install.ts'
import { manifestOf, nodeFromNpm, scriptOf } from './programs.mjs'

const wineVersion = /\d+/.exec(spawnSync('wine', ['--version'], { encoding: 'utf8' }).stdout ?? '')?.[0]
if (wineVersion === undefined) {
  console.error('This needs Wine. On Debian: apt-get install wine wine64')
  process.exit(1)
}

const scratch = scratchFolder()
// With spaces, as such folders have on Windows.
const [nodeHome, checkout, consumer] = ['Program Files', 'My Checkout', 'My Project'].map((name) =>
  join(scratch, name),
) as [string, string, string]

const onWindows = (path: string): string => `Z:${path.replaceAll('/', '\\')}`

const env = {
  // The npm that started this has put its own paths there.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|INIT_CWD$)/.test(name)),
  ),
  WINEPREFIX: join(scratch, 'wine'),
  WINEPATH: onWindows(nodeHome),
  WINEDEBUG: '-all',
  WINE_MAJOR_VERSION: wineVersion,
}

function node(cwd: string, ...args: string[]): void {
  const relay = join(import.meta.dirname, 'wine/relay.mjs')
  execFileSync('wine', [join(nodeHome, 'node.exe'), onWindows(relay), ...args], {
    cwd,
    env,
    stdio: 'inherit',
  })
}

function npm(cwd: string, ...args: string[]): void {
  console.log(`\n== npm ${args.join(' ')}`)
  node(cwd, onWindows(join(nodeHome, 'node_modules/npm/bin/npm-cli.js')), ...args)
}

/** Laid out as Node's installer does it. Node 24 crashes in Wine 8. */
function installNode(): void {
  const npmPackage = dirname(dirname(scriptOf('npm')))
  cpSync(nodeFromNpm('22', 'win32'), join(nodeHome, 'node.exe'))
  cpSync(npmPackage, join(nodeHome, 'node_modules/npm'), { recursive: true, dereference: true })
  writeFileSync(join(nodeHome, 'npm.cmd'), '@node "%~dp0node_modules\\npm\\bin\\npm-cli.js" %*\r\n')
}

/** With this machine's Node, because Node under Wine 8 cannot reach a registry. */
function installForWindows(cwd: string, spec: string): void {
  const flags = ['--os=win32', '--save-dev', '--ignore-scripts', '--node-linker=hoisted']
  execFileSync(process.execPath, [scriptOf('pnpm'), 'add', ...flags, spec], { cwd })
}

try {
  console.log('Setting up Wine, Windows Node and a copy of this checkout…')
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' })
  installNode()
  copyCheckout(checkout)
  // Wine 8 cannot run esbuild's native program, so this copy gets the same release built for WebAssembly.
  installForWindows(checkout, `esbuild@npm:esbuild-wasm@${manifestOf('esbuild').version}`)
  mkdirSync(consumer)
  writeFileSync(join(consumer, 'package.json'), '{ "private": true }')
  cpSync(join(import.meta.dirname, 'wine/trial.mjs'), join(consumer, 'trial.mjs'))

  npm(checkout, 'pack', '--quiet', '--pack-destination', onWindows(consumer))
  installForWindows(consumer, `./dsh-jobs-xstate-${manifestOf().version}.tgz`)
  node(consumer, 'trial.mjs')
  removeFolder(join(consumer, 'node_modules/@koromix'))
  node(consumer, 'trial.mjs', 'no-reader')
  for (const script of ['test:windows', ...process.argv.slice(2)]) npm(checkout, 'run', ...script.split(' '))
} finally {
  // Wine's server writes to its folder until it has gone.
  spawnSync('wineserver', ['--wait'], { env })
  removeFolder(scratch)
}
