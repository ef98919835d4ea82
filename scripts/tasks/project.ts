// The project in which the everyday tasks are done.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LOGS, SHOP_FILES } from './watchers.ts'

/** These are no part of this package's own sources. */
const FILES = {
  ...SHOP_FILES,
  'site/index.html': '<h1>Shop</h1>',
  'cart/tsconfig.json': JSON.stringify({ compilerOptions: { strict: true, noEmit: true, types: [] } }),
  'cart/cart.ts': 'export const total: number = 12\n',
}

/** Undoes what an earlier task has done. */
export function writeProject(folder: string): void {
  cpSync(join(import.meta.dirname, 'workspace'), folder, { recursive: true })
  for (const file of ['log', 'before', ...LOGS]) rmSync(join(folder, file), { force: true })
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
}
