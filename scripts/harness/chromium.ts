import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser } from 'playwright-core'
import { scriptOf } from '../programs.mjs'

function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH!.split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

const installed = (): string | undefined =>
  process.env.CHROMIUM ??
  onPath('chromium', 'chromium-browser', 'google-chrome') ??
  [chromium.executablePath()].find(existsSync)

/** The path of a Chromium: `$CHROMIUM`, one on PATH, or else a new one from apt (as root) or Playwright. */
export function findOrInstallChromium(): string {
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    })
  if (installed() === undefined) {
    console.error('Installing Chromium for the browser tests…')
    if (process.getuid?.() === 0 && onPath('apt-get')) {
      run('apt-get', 'update')
      run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium')
    } else {
      run(process.execPath, scriptOf('playwright-core'), 'install', 'chromium')
    }
  }
  return installed()!
}

export const launchChromium = (executablePath: string): Promise<Browser> =>
  chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  })
