import { paint, sleep } from './terminal.mjs'

console.log(`${paint('bold', 'Applying 4 migrations')} to ${paint('cyan', 'shop')}`)
for (const step of ['041_add_coupons', '042_index_orders', '043_split_addresses']) {
  console.log(`${paint('green', '✓')} ${step}`)
  await sleep(700)
}
console.log(`${paint('yellow', '…')} 044_backfill_totals`)
console.error('waiting for a lock on table "orders"')
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
