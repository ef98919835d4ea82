import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import { buildPage } from './build/page.ts'
import { scriptOf, succeeds } from './programs.mjs'

rmSync('dist', { recursive: true, force: true })
if (!succeeds(process.execPath, scriptOf('tsc'), '--project', 'tsconfig.build.json')) process.exit(1)
await buildPage('dist/src/inspector')
// The harness joins all plugins' browser halves into one classic script, so "use strict" must stay inside ours.
await build({
  entryPoints: ['src/chat/index.ts'],
  bundle: true,
  banner: { js: '(() => {' },
  footer: { js: '})();' },
  outdir: 'dist/src/chat',
})
