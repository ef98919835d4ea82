import { pbkdf2Sync } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

globalThis.test('hashes many passwords', { timeout: 900_000 }, async () => {
  for (let user = 0; user < 900; user++) {
    pbkdf2Sync('secret', String(user), 100_000, 32, 'sha256')
    await sleep(1000)
  }
})
