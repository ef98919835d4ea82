import { paint, sleep } from './terminal.mjs'

for (const suite of ['cart', 'checkout', 'search']) {
  console.log(`${paint('green', '✓')} ${suite}`)
  await sleep(3000)
}
console.error(`${paint('red', '✗')} refunds: expected 200, got 500`)
process.exitCode = 1
