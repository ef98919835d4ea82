import { paint, sleep } from './terminal.mjs'

const WIDTH = 30

for (const part of ['core', 'charts', 'page', 'cli']) {
  for (let done = 0; done < WIDTH; done++) {
    process.stdout.write(`\x1b[2K\r[${paint('cyan', '#'.repeat(done).padEnd(WIDTH))}] compiling ${part}`)
    await sleep(100)
  }
  console.log(`\x1b[2K\r${paint('green', '✓')} ${part}`)
}
console.log(`${paint('green', 'built')} 4 packages`)
