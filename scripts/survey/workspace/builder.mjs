// Listens, writes its port to a file, and works for ever on the first request.
import { pbkdf2Sync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setInterval } from 'node:timers'

const server = createServer(() => setInterval(() => pbkdf2Sync('a', 'b', 100_000, 32, 'sha256'), 100))
server.listen(0, '127.0.0.1', () => writeFileSync('builder.port', String(server.address().port)))
