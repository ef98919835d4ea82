import { test } from 'node:test'
import { setInterval } from 'node:timers'

test('polls', () => void setInterval(() => {}, 1000))
