import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const root = new URL('../../', import.meta.url)
const manual = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'))

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```$/gm, '')

/** As GitHub makes them. */
const anchorsIn = (file) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-')}`,
  )

test.each(['README.md', 'README.zh.md', 'CHANGELOG.md', ...manual.map((name) => `docs/${name}`)])(
  'each link in %s leads to a file, and to a heading in it',
  (name) => {
    const page = new URL(name, root)
    const links = proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []
    const isBroken = (link) => {
      const target = new URL(link, page)
      return !existsSync(target) || (target.hash !== '' && !anchorsIn(target).includes(target.hash))
    }
    expect(links.filter(isBroken)).toEqual([])
  },
)
