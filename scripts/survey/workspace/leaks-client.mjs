import { once } from 'node:events'
import { connect } from 'node:net'
import { test } from 'node:test'

test('connects', () => once(connect(Number(process.env.PORT), '127.0.0.1'), 'connect'))
