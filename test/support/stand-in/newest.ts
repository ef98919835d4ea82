// Where harness 0.2.3 and its Cordis 4.2 differ from what can be installed, written from reading them.
import { mkdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import Tools from '@deepseek-ai/dsh-tools'

/** The registry of 0.2.3-alpha.3 under Code Mode, as a plugin sees it. A test's calls stand for a program's. */
export class CodeModeTools extends Tools {
  registered(name, scope) {
    return super.get(name, scope)
  }

  get(name, scope) {
    return name === 'run_code' || this.isBinding ? super.get(name, scope) : undefined
  }

  createExecution(...args) {
    return this.binding(() => super.createExecution(...args))
  }

  resolveExecution(...args) {
    return this.binding(() => super.resolveExecution(...args))
  }

  binding(lookUp) {
    const before = this.isBinding
    this.isBinding = true
    try {
      return lookUp()
    } finally {
      this.isBinding = before
    }
  }
}

/** A fiber keeps its evaluated config beside the one that was written. */
export function keepEffectiveConfigs(ctx) {
  ctx.on('internal/config', (fiber, next) => (fiber.effectiveConfig = next()), { prepend: true })
}

/** The harness merges all patches itself, and gives the loader one that inserts the result. */
export function merged(patches) {
  const rows = patches.flatMap(({ insert = [] }) => insert)
  for (const { insert, ...patch } of patches) {
    const row = rows.find(({ id, name }) => id === patch.id && name === (patch.name ?? name))
    if (row && !insert) Object.assign(row, patch)
  }
  return [{ insert: rows }]
}

/** The launcher names its own package, whose `dsh-app-boot` gives the patches as they were before the merge. */
export function provideProfile(ctx, readPatches) {
  const folder = 'launcher/node_modules/@deepseek-ai/dsh-app-boot'
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/package.json`, '{ "type": "module", "exports": "./index.js" }')
  writeFileSync(
    `${folder}/index.js`,
    'export const readProfilePatches = (_bin, profile) => profile.readPatches()',
  )
  ctx.provide('profileContext', { installAnchor: resolve('launcher/package.json'), readPatches })
}

/** Gives the function that moves a Session to another folder. */
export function provideWorkingDirectories(ctx, eventType) {
  const folders = new Map()
  ctx.provide('workingDirectory', { get: (session) => folders.get(session) ?? session.header.cwd })
  return (session, cwd) => {
    folders.set(session, cwd)
    ctx.emit('session/event', session, { type: eventType, data: { cwd } })
  }
}

/** `names` has those of the subagents that are still resident. */
export function provideSubagents(ctx, names) {
  function namesOf({ id }) {
    if (!(id in names)) throw new Error('UNAUTHORIZED')
    return { self: names[id], parent: 'lead' }
  }
  ctx.provide('subagents', { namesOf })
}
