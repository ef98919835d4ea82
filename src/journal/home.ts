import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export const absolutePath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()))

/** Under the harness's home, found as the harness finds it. */
export function defaultFile(): string {
  const { DSH_HOME = '' } = process.env
  return join(absolutePath(DSH_HOME.trim() === '' ? '~/.dsh' : DSH_HOME), 'jobs-xstate', 'history.sqlite')
}
