import { join } from 'node:path'
import { findOrInstallChromium } from '../../scripts/harness/chromium.ts'
import {
  CORDIS_FIXTURE,
  dshPlugin,
  installHarness,
  installLocked,
  pack,
  removeFolder,
  scratchFolder,
} from '../../scripts/harness/install.ts'
import { nodeFromNpm } from '../../scripts/programs.mjs'

/** Installs the packed package into one home, which each test then copies. */
export default async function (project) {
  const folder = scratchFolder()
  const template = join(folder, 'home')
  // The tests start the harness, pnpm and the command again and again.
  process.env.NODE_COMPILE_CACHE = join(folder, 'compiled')
  const [tarball] = await Promise.all([pack(folder), installHarness(), installLocked(CORDIS_FIXTURE)])
  for (const profile of ['headless', 'web']) await dshPlugin(template, profile, 'add', tarball)
  project.provide('chromium', findOrInstallChromium())
  project.provide('oldestNode', nodeFromNpm('22.19.0'))
  project.provide('template', template)
  project.provide('unpacked', join(template, 'profiles/headless/node_modules/dsh-jobs-xstate'))
  return () => removeFolder(folder)
}
