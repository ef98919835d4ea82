import { paint, sleep } from './terminal.mjs'

for (const part of ['core', 'charts', 'page', 'cli']) {
  console.log(`compiling ${part}`)
  await sleep(1500)
}
console.log(`${paint('green', 'built')} 4 packages`)
