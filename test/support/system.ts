import { test } from 'vitest'

export const IS_WINDOWS = process.platform === 'win32'

/** For what Windows does not have: file modes, signals that can be handled, `ps`, `ulimit` and bash. */
export const posixTest = test.runIf(!IS_WINDOWS)

export const linuxTest = test.runIf(process.platform === 'linux')

/** A pattern for what the harness's shell says of a job that it killed. */
export const KILLED = IS_WINDOWS ? '[^;]+' : 'signal: SIGTERM'
