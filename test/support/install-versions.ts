import { CORDIS_FIXTURE, installLocked } from '../../scripts/harness/install.ts'
import { nodeFromNpm, pnpmFromNpm, scriptOf } from '../../scripts/programs.mjs'

/** The other versions of Cordis, Node and pnpm that the package has to load on. */
export default async function (project) {
  await installLocked(CORDIS_FIXTURE)
  project.provide('oldestNode', nodeFromNpm('22.19.0'))
  project.provide('pnpms', { 11: pnpmFromNpm('11.28.5'), 12: scriptOf('pnpm') })
}
