import { join } from 'node:path'
import {
  dshPlugin,
  installHarness,
  pack,
  removeFolder,
  scratchFolder,
} from '../../scripts/harness/install.ts'

/** Installs the packed package into one home, which each test then copies. */
export default async function (project) {
  const folder = scratchFolder()
  const template = join(folder, 'home')
  // The tests start the harness, pnpm and the command again and again.
  process.env.NODE_COMPILE_CACHE = join(folder, 'compiled')
  const [tarball] = await Promise.all([pack(folder), installHarness()])
  for (const profile of ['headless', 'web']) await dshPlugin(template, profile, 'add', tarball)
  project.provide('template', template)
  project.provide('unpacked', join(template, 'profiles/headless/node_modules/dsh-jobs-xstate'))
  return () => removeFolder(folder)
}
