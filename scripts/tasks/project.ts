// The project in which the everyday tasks are done: a site with many pages, an API with a type error, and tests.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const PAGES = 1000

/** How long each one takes, in seconds. */
export const SUITES = { unit: 6, api: 2, browser: 9 }

const tsconfig = (file: string): string =>
  JSON.stringify({ compilerOptions: { strict: true, noEmit: true, types: [] }, files: [file] })

const suite = (name: string, seconds: number): string => `
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
test('${name}', () => sleep(${seconds * 1000}))
process.on('exit', () => writeFileSync('${name}.ended', String(Date.now())))
`

export function writeProject(folder: string): void {
  const pages = Array.from({ length: PAGES }, (_, index) => `pages/product-${index}.js`)
  const files: [string, string][] = [
    ['site/index.html', '<script type="module" src="/routes.js"></script>'],
    ['site/routes.js', `window.routes = [${pages.map((page) => `() => import('./${page}')`).join()}]`],
    ...pages.map((page): [string, string] => [`site/${page}`, `export default '${page}'`]),
    ['site/tsconfig.json', tsconfig('shop.ts')],
    ['site/shop.ts', `export const shop: string = 'open'\n`],
    ['api/tsconfig.json', tsconfig('cart.ts')],
    ['api/cart.ts', `export const total: number = '12.50'\n`],
    ...Object.entries(SUITES).map(([name, seconds]): [string, string] => [
      `${name}.mjs`,
      suite(name, seconds),
    ]),
  ]
  for (const [file, text] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
}
