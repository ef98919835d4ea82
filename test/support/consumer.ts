import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inject } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { PROJECT_ROOT } from '../../scripts/harness/install.ts'
import { emptyFolder } from './real-harness.ts'

/** A project outside the checkout that has the tarball's files, its dependencies and `extraPackages` only. */
export function consumerProject(...extraPackages) {
  const folder = emptyFolder()
  const pathTo = (file) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    return join(folder, file)
  }
  const installed = dirname(pathTo('node_modules/dsh-jobs-xstate/package.json'))
  cpSync(inject('unpacked'), installed, { recursive: true })
  const link = (name, from = PROJECT_ROOT) =>
    symlinkSync(realpathSync(join(from, 'node_modules', name)), pathTo(`node_modules/${name}`), 'junction')
  for (const name of [...Object.keys(manifest.dependencies), ...extraPackages]) link(name)
  const write = (file, text) => writeFileSync(pathTo(file), text)
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 60_000 })
  return {
    folder,
    installed,
    link,
    write,
    node,
    run(source) {
      write('main.mjs', source)
      return node('main.mjs')
    },
  }
}
