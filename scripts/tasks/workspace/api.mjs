// node api.mjs PORT SECONDS: a server that takes so long to start, logs each request, and has a bug.
import { createServer } from 'node:http'
import { setTimeout } from 'node:timers'

const [port, seconds = 0] = process.argv.slice(2).map(Number)
const totalOf = (cart) => cart.items.length

const server = createServer((request, response) => {
  const line = `${new Date().toISOString()} ${request.method} ${request.url}`
  try {
    if (request.url === '/checkout') totalOf({})
    console.log(`${line} 200`)
  } catch (error) {
    console.log(`${line} ${(response.statusCode = 500)}\n${error.stack}`)
  }
  response.end()
})
setTimeout(() => server.listen(port, '127.0.0.1', () => console.log(`ready on ${port}`)), seconds * 1000)
