// `npm run web`: the real harness's web UI with the inspector, until Ctrl+C.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { livelyReply } from './demo/lively.ts'
import { configure, prepareHome, removeFolder } from './harness/install.ts'
import { INSPECTOR_LINK, launch } from './harness/launch.ts'
import { serveModel } from './harness/model.ts'
import { connect } from './harness/web-client.ts'

console.log('Packing, and installing into a scratch home…')
const home = await prepareHome('web')
const model = process.env.DEEPSEEK_API_KEY ? undefined : await serveModel(livelyReply)
configure(home, 'web', [
  { id: 'jobs-xstate', config: model ? { quietAfterMs: 8000 } : {} },
  { id: 'jobs-xstate-inspector', config: { enabled: true } },
])
const harness = launch(home, 'web', model?.url)
let interrupted = false
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    interrupted = true
    void harness.stop()
  })
}

try {
  const web = await connect(harness)
  const created = await web.call('workspace.create', { path: harness.workspace })
  const { workspaceId } = (created as { workspace: { workspaceId: string } }).workspace
  if (model) {
    cpSync(join(import.meta.dirname, 'demo/workspace'), harness.workspace, { recursive: true })
    await web.call('session.create', { sessionId: 'shop-demo', workspaceId })
    await web.prompt('shop-demo', 'Start the dev server, then build, test, migrate and lint.')
  }
  console.log(`\n  Harness    ${web.url}\n  Inspector  ${await harness.printed(INSPECTOR_LINK)}\n`)
  console.log(
    `The model is ${model ? 'scripted; set DEEPSEEK_API_KEY to use the real one' : 'the real one, with your key'}.`,
  )
  console.log('Ctrl+C stops it, and deletes the scratch home and its workspace.')
  await harness.exited
  if (!interrupted) throw new Error(`the harness exited:\n${harness.output.stderr}`)
} finally {
  await harness.stop()
  model?.close()
  removeFolder(home)
}
