// The package's browser half, as a module for the harness's own loader, which provides React.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'

export async function buildChat(folder: string): Promise<void> {
  const styles = await build({ entryPoints: ['src/chat/rows.css'], bundle: true, minify: true, write: false })
  await build({
    entryPoints: ['src/chat/index.tsx'],
    define: { STYLES: JSON.stringify(styles.outputFiles[0]!.text) },
    bundle: true,
    external: ['react', 'react/jsx-runtime'],
    globalName: 'plugin',
    // The harness joins all plugins' browser halves into one classic script, so "use strict" must stay inside ours.
    banner: { js: "__ModuleLoader__.load({ id: 'dsh-jobs-xstate', factory(require) {" },
    footer: { js: 'return { ...plugin } } });' },
    outdir: folder,
  })
  writeFileSync(join(folder, 'index.d.ts'), 'export {}\n')
}
