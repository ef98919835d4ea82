globalThis.test('adds', ({ expect }) => expect(1 + 1).toBe(2))
