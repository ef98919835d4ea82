// 2,000 tests, of which one in the middle fails.
import { deepEqual } from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'

for (let index = 0; index < 2000; index++) {
  if (index === 1000)
    test('the tax is rounded half up', () => deepEqual({ net: 1999, tax: 379 }, { net: 1999, tax: 380 }))
  else test(`product ${index} ${index % 9 ? 'has a price' : 'gives an error when sold out'}`, () => sleep(1))
}
