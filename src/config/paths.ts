import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { z } from 'zod'
import { json } from '../text/quote.ts'
import { readBy } from './values.ts'

/** A leading variable, as sh, PowerShell or cmd would write it. */
const VARIABLE = /^(?:\$(?:env:)?(\w+)|\$\{(?:env:)?(\w+)\}|%(\w+)%)/i

const withHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homedir())

/** Found as the harness finds it. */
export function harnessHome(): string {
  const { DSH_HOME = '' } = process.env
  return resolve(withHome(DSH_HOME.trim() === '' ? '~/.dsh' : DSH_HOME))
}

function withVariable(path: string): string {
  const [written = '', ...names] = VARIABLE.exec(path) ?? []
  const [name, rest] = [names.join(''), path.slice(written.length)]
  const value = name === 'DSH_HOME' ? harnessHome() : process.env[name]
  if (value) return value + rest
  // Such as a file named $a.sqlite.
  if (name === '' || /^[^\\/]/.test(rest)) return path
  throw new Error(`the path begins with the variable ${name}, which is not set; ~ and $DSH_HOME always work`)
}

/** Expands a leading `~` or variable. No shell does that for a path in a config file or in quotes. */
export function absolutePath(path: string): string {
  if (/^~[^\\/]+[\\/]/.test(path))
    throw new Error(`${json(path)} could begin at a user's home or at a folder here; write ~/… or ./~…`)
  return resolve(withHome(withVariable(path)))
}

export const filePath: z.ZodType<string, string> = readBy((value) => {
  if (typeof value !== 'string' || value.trim() === '') throw new Error(`expected a path, got ${json(value)}`)
  return absolutePath(value)
})

export const ownFolder = (): string => join(harnessHome(), 'jobs-xstate')

export const defaultFile = (): string => join(ownFolder(), 'history.sqlite')
