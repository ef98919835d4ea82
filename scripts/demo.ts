// `npm start`: real shell jobs in the real harness, with a scripted model.
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { styleText } from 'node:util'
import { showSavings } from './demo/savings.ts'
import { scene, show } from './demo/screen.ts'
import { CONFIG, tellStory, type Stage } from './demo/story.ts'
import { configure, prepareHome, removeFolder } from './harness/install.ts'
import { launch } from './harness/launch.ts'
import { startPuppet } from './harness/puppet.ts'

type Style = Parameters<typeof styleText>[0]

const STATE_STYLES: Record<string, Style> = {
  running: 'cyan',
  stopping: 'yellow',
  settled: 'green',
  killed: 'magenta',
  failed: 'red',
}
const paint = (state: string): string => styleText(STATE_STYLES[state] ?? 'dim', state)

console.log(styleText('bold', 'dsh-jobs-xstate in the real DeepSeek Harness, with a scripted model'))
console.log(styleText('dim', 'Packing, and installing into a scratch home…'))
const home = await prepareHome('web', 'headless')
await showSavings(home)

scene('Next, how jobs live and end')
configure(home, 'headless', [
  { id: 'jobs-xstate', config: CONFIG },
  { insert: [{ id: 'demo-watcher', name: import.meta.resolve('./demo/watcher.ts') }] },
])
console.log(styleText('dim', `Config: ${JSON.stringify(CONFIG)}`))

const model = await startPuppet()
const harness = launch(home, 'headless', model.url)
cpSync(join(import.meta.dirname, 'demo/workspace'), harness.workspace, { recursive: true })
const paths = new Map<string, string[]>()
createInterface(harness.child.stderr!).on('line', (line) => {
  const [word, id = '', from = '', to = '', event = ''] = line.split(' ')
  if (word !== 'transition') return
  if (from !== to) paths.set(id, [...(paths.get(id) ?? [from]), to])
  show('chart', `${id}  ${paint(from)}${from === to ? '' : ` → ${paint(to)}`}  ${styleText('dim', event)}`)
})

/** Returns what the model was told. */
async function call(tool: string, args: object): Promise<string> {
  await model.listen()
  const summary =
    'command' in args
      ? `${String(args.command)} &`
      : Object.entries(args)
          .map((pair) => pair.join('='))
          .join(' ')
  show('model', `${styleText('blue', tool)} ${summary}`)
  const news = await model.call(tool, args)
  // Transitions come by another pipe; let those that happened first be printed first.
  await sleep(20)
  for (const text of news) show('told', text)
  return news.join('\n')
}

const notTold = (expected: RegExp): Error => new Error(`expected the model to be told ${expected}`)

const stage: Stage = {
  scene,
  async act(tool, args, expected) {
    if (!expected.test(await call(tool, args))) throw notTold(expected)
  },
  async until(id, expected) {
    for (const timeout of [1, 3000, 3000, 10_000, 30_000]) {
      if (expected.test(await call('job_output', { job_id: id, wait: true, timeout_ms: timeout }))) return
    }
    throw notTold(expected)
  },
  async finishCompile() {
    writeFileSync(join(harness.workspace, 'compiled'), '')
    await harness.printed(/transition \S+-2 running settled/)
  },
}

try {
  const story = tellStory(stage).then(() => model.say('Done.'))
  const [code] = await Promise.race([
    Promise.all([harness.exited, story]),
    harness.exited.then((early) => [early]),
  ])
  if (code !== 0) throw new Error(`the harness exited with ${code}:\n${harness.output.stderr}`)
  stage.scene('The path that each job took')
  for (const [id, path] of paths) console.log(`  ${id}  ${path.map(paint).join(' → ')}`)
} finally {
  await harness.stop()
  model.close()
  removeFolder(home)
}
