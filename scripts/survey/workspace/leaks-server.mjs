import { once } from 'node:events'
import { createServer } from 'node:net'
import { test } from 'node:test'

test('listens', () => once(createServer().listen(0, '127.0.0.1'), 'listening'))
