import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { paint, sleep } from './terminal.mjs'

const server = createServer((_request, response) => response.end('ok'))
await once(server.listen(0, '127.0.0.1').unref(), 'listening')
console.log(`${paint('bold', 'dev server')} ready on ${paint('cyan', `port ${server.address().port}`)}`)
for (let order = 1; order <= 86_400; order++) {
  const time = paint('dim', new Date().toTimeString().slice(0, 8))
  console.log(`${time} GET /api/orders/${order} ${paint('green', '200')} ${randomInt(3, 43)}ms`)
  if (order % 7 === 0) console.error(`${paint('yellow', 'warn')} slow query took ${randomInt(300, 700)}ms`)
  await sleep(1000)
}
