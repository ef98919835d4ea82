// Works through a queue, fails on one order after three seconds, and goes on.
import { setInterval } from 'node:timers'

let order = 0
setInterval(() => {
  if (++order === 15) console.log('ERROR', new RangeError(`order ${order} has no address`).stack)
  else console.log(`shipped order ${order}`)
}, 200)
