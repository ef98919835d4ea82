globalThis.test('waits for an event that never comes', { timeout: 0 }, () => new Promise(() => {}))
