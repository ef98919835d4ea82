import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { buildPage } from './build/page.ts'

rmSync('dist', { recursive: true, force: true })
execFileSync('tsc', ['--project', 'tsconfig.build.json'], { stdio: 'inherit' })
await buildPage('dist/src/inspector')
