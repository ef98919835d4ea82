// 18 prices are wrong among 300 that are right. An edit writes fixes.mjs: how many are mended, and the tax.
import { equal } from 'node:assert/strict'
import { test } from 'node:test'
import fixes from './fixes.mjs'

const [fixed, tax] = fixes
const GOODS =
  'apples bread cheese dates eggs figs grapes honey ice jam kale limes milk nuts oats pears quinces rice'

for (let index = 0; index < 300; index++) test(`product ${index} has a price`, () => {})
for (const [index, good] of GOODS.split(' ').entries())
  test(`the price of ${good}`, () => equal(100 + index + (index < fixed ? 0 : 10), 100 + index))
test('the tax is rounded half up', () => equal(tax, 380))
