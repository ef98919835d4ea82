import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'

test('waits for a lease to expire', () => sleep(900_000))
