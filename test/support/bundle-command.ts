import { join } from 'node:path'
import { PROJECT_ROOT } from '../../scripts/harness/install.ts'

const FOLDER = join(PROJECT_ROOT, '.scratch/command')

export const COMMAND = join(FOLDER, 'main.js')

/** Tests start the command hundreds of times, and as one file it starts in half the time. */
export default async function () {
  const { build } = await import('esbuild')
  await build({
    absWorkingDir: PROJECT_ROOT,
    entryPoints: [
      'src/cli/main.ts',
      'src/processes/worker-thread.ts',
      'src/processes/windows/reader-process.ts',
    ],
    entryNames: '[name]',
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
  })
}
