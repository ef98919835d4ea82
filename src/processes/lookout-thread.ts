// A throw here ends the thread, which `lookout.ts` hears of.
import { parentPort } from 'node:worker_threads'
import { lookAtLinux } from './linux/look.ts'
import { lookAtMacOs } from './macos/look.ts'
import type { Ancestry } from './types.ts'

async function answer(ancestries: Ancestry[]): Promise<void> {
  parentPort!.postMessage(
    process.platform === 'linux' ? lookAtLinux(ancestries) : await lookAtMacOs(ancestries),
  )
}

parentPort!.on('message', (ancestries: Ancestry[]) => void answer(ancestries))
