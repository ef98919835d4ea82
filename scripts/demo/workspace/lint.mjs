import { sleep } from './terminal.mjs'

for (let files = 25; files <= 300; files += 25) {
  console.log(`checked ${files} files`)
  await sleep(1000)
}
