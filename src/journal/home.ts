import { join } from 'node:path'
import { harnessHome } from '../config/paths.ts'

export const defaultFile = (): string => join(harnessHome(), 'jobs-xstate', 'history.sqlite')
