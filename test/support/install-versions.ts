import { CORDIS_FIXTURE, installLocked } from '../../scripts/harness/install.ts'
import { nodeFromNpm } from '../../scripts/programs.mjs'

/** The other versions of Cordis and Node that the package has to load on. */
export default async function (project) {
  await installLocked(CORDIS_FIXTURE)
  project.provide('oldestNode', nodeFromNpm('22.19.0'))
}
