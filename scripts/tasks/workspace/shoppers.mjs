// node shoppers.mjs PORT: 3,000 requests, of which one in the middle fails.
import { setTimeout as sleep } from 'node:timers/promises'

const ask = (path, method) => globalThis.fetch(`http://127.0.0.1:${process.argv[2]}${path}`, { method })

while (!(await ask('/').catch(() => false))) await sleep(50)
for (let index = 0; index < 3000; index++) {
  const [path, method] = index === 1500 ? ['/checkout', 'POST'] : [`/products/${index}`, 'GET']
  const { ok, status } = await ask(path, method)
  if (!ok) console.log(`${method} ${path} gave ${status}`)
}
