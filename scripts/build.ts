import { rmSync } from 'node:fs'
import { buildChat } from './build/chat.ts'
import { buildPage } from './build/page.ts'
import { scriptOf, succeeds } from './programs.mjs'

rmSync('dist', { recursive: true, force: true })
if (!succeeds(process.execPath, scriptOf('tsc'), '--project', 'tsconfig.build.json')) process.exit(1)
await buildPage('dist/src/inspector')
await buildChat('dist/src/chat')
