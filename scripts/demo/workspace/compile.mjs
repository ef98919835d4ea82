import { pbkdf2Sync } from 'node:crypto'
import { existsSync } from 'node:fs'
import { sleep } from './terminal.mjs'

console.log('compiling 214 modules')
while (!existsSync('compiled')) {
  pbkdf2Sync('module', 'salt', 50_000, 32, 'sha256')
  await sleep(100)
}
console.log('done')
