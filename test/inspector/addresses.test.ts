import { expect, test } from 'vitest'
import { printedUrlsIn } from '../../src/inspector/strip/addresses.ts'

test.each([
  ['  ➜  Local:   https://localhost:5173/shop/', 'https://localhost:5173/shop/'],
  ['Serving HTTP on 0.0.0.0 port 5173 (http://0.0.0.0:5173/) ...', 'http://localhost:5173/'],
  ['Listening at http://[::1]:5173.', 'http://[::1]:5173'],
  ['open http://127.0.0.1:5173/lab?token=************', 'http://127.0.0.1:5173'],
  ['POST http://localhost:5173/orders/7/cancel 200', 'http://localhost:5173'],
  ['Network: http://192.168.1.4:5173/', undefined],
  ['http://localhost:5173@example.com/', undefined],
  ['http://localhost:5173.example.com/', undefined],
  ['http://localhost.example.com:5173/', undefined],
  ['javascript://localhost:5173/%0aalert(1)', undefined],
])('the line %j gives the address %j', (line, url) =>
  expect([...printedUrlsIn([line])]).toEqual(url ? [[5173, url]] : []),
)
