import { join } from 'node:path'
import { harnessHome } from '../config/paths.ts'

export const ownFolder = (): string => join(harnessHome(), 'jobs-xstate')

export const defaultFile = (): string => join(ownFolder(), 'history.sqlite')
