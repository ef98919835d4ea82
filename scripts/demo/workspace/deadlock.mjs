console.log('taking the lock')
// Nothing will ever release it.
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
