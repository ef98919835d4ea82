// The inspector's page as one file that loads nothing else.
import { hash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Metafile } from 'esbuild'
import { DRAWINGS } from './layout.ts'

const allow = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`

function licencesOf({ outputs }: Metafile): string {
  const bundled = Object.values(outputs).flatMap(({ inputs }) =>
    Object.entries(inputs).filter(([, use]) => use.bytesInOutput > 0),
  )
  const folders = new Set(
    bundled.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  )
  const licences = [...folders].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
      string,
      string
    >
    return `== ${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`
  })
  return ['page.html bundles these packages.\n', ...licences].join('\n')
}

export async function buildPage(folder: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/inspector/page/main.tsx', 'src/inspector/page/styles/index.css'],
    define: { DRAWINGS: JSON.stringify(DRAWINGS) },
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    outdir: folder,
  })
  const [script, style] = ['.js', '.css'].map(
    (extension) => outputFiles.find(({ path }) => path.endsWith(extension))!.text,
  )
  const policy = `default-src 'none'; connect-src 'self'; img-src data:; script-src ${allow(script!)}; style-src ${allow(style!)}`
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Job inspector</title>
<style>${style}</style>
<body><div id="app"></div><script>${script}</script></body>
</html>
`
  writeFileSync(join(folder, 'page.html'), page)
  writeFileSync(join(folder, 'page.licenses.txt'), licencesOf(metafile))
}
