import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject, onTestFinished, vi } from 'vitest'
import { configure, removeFolder, scratchFolder } from '../../scripts/harness/install.ts'
import { launch } from '../../scripts/harness/launch.ts'
import { startPuppet } from '../../scripts/harness/puppet.ts'
import { inNode } from '../../scripts/harness/shell.ts'
import { connect } from '../../scripts/harness/web-client.ts'
import { IS_WINDOWS } from './system.ts'

export function emptyFolder() {
  const folder = scratchFolder()
  onTestFinished(() => {
    // Windows cannot delete a history that stays open for a job that the test left running.
    try {
      removeFolder(folder)
    } catch (error) {
      if (!IS_WINDOWS) throw error
    }
  })
  return folder
}

export function installedHome(profile, rows = []) {
  const home = emptyFolder()
  const folder = join('profiles', profile)
  cpSync(join(inject('template'), folder), join(home, folder), { recursive: true, verbatimSymlinks: true })
  configure(home, profile, rows)
  return home
}

export async function boot(home, profile, node) {
  const model = await startPuppet()
  const harness = launch(home, profile, model.url, node)
  onTestFinished(async () => {
    await harness.stop()
    model.close()
  })
  return { home, model, harness }
}

export const headless = (rows) => boot(installedHome('headless', rows), 'headless')

/** The web profile, with the Session `one` prompted and the model's turn open. */
export async function webSession(rows) {
  const run = await boot(installedHome('web', rows), 'web')
  const web = await connect(run.harness)
  await web.createSession('one')
  await web.prompt('one', 'go')
  return { ...run, web }
}

export const turnsEnded = async (web) =>
  JSON.stringify(await web.call('session.history', { sessionId: 'one' })).split('"turn/end"').length - 1

/** A command that runs until `release` lets it go, so that no test depends on timing. */
export const heldUntil = (name) =>
  inNode(`setInterval(() => fs.existsSync('${name}') && process.exit(), 50); setTimeout(process.exit, 60000)`)

/** A command that answers on the port that it writes in `file`, since its sandbox may hide its process id. */
export const answering = (file) =>
  inNode(
    `const server = http.createServer((_, answer) => answer.end()).listen(0, '127.0.0.1', () => fs.writeFileSync('${file}', String(server.address().port)))`,
  )

export function portIn(harness, file) {
  const path = join(harness.workspace, file)
  return vi.waitUntil(() => existsSync(path) && readFileSync(path, 'utf8'), 20_000)
}

export async function isAnswering(harness, file) {
  const port = await portIn(harness, file)
  return fetch(`http://127.0.0.1:${port}`).then(
    () => true,
    () => false,
  )
}

export function release(harness, name) {
  cpSync(import.meta.filename, join(harness.workspace, name))
}
