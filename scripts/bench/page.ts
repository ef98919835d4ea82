// The inspector's page in Chromium, scrolled while every job prints and reports progress, and the chosen one prints fast.
//
// Headless Chromium draws at most 60 frames a second, so a lighter load cannot show as faster than that.
import { execFileSync } from 'node:child_process'
import { createJobRegistry, type JobHandle } from '../../src/core.ts'
import type * as Inspector from '../../src/inspector/index.ts'
import { findOrInstallChromium, launchChromium } from '../harness/chromium.ts'
import { PROJECT_ROOT } from '../harness/install.ts'
import { medians, type Row, type Sample } from './measure.ts'

/** Runs in the page, and gives the mean time between frames. */
const SCROLL = `(async () => {
  const list = document.querySelector('[role=listbox]')
  const start = await new Promise(requestAnimationFrame)
  let [now, frames] = [start, 0]
  for (; now - start < 2000; frames++) {
    list.scrollTop = (frames * 24) % list.scrollHeight
    now = await new Promise(requestAnimationFrame)
  }
  return (now - start) / frames
})()`

/** The newest job of the first owner, which the page opens on. */
const CHOSEN = 9

export async function* page(): AsyncGenerator<Row> {
  // The page exists only in a build.
  execFileSync(process.execPath, ['scripts/build.ts'], { cwd: PROJECT_ROOT })
  const { startInspector } = (await import(
    import.meta.resolve('../../dist/src/inspector/index.js')
  )) as typeof Inspector
  const browser = await launchChromium(findOrInstallChromium())

  const frameTime =
    (count: number, isBusy: boolean): Sample =>
    async () => {
      const jobs = createJobRegistry()
      const handles: JobHandle[] = []
      for (let index = 0; index < count; index++) {
        jobs.start({
          kind: 'bash',
          label: `make part-${index}`,
          owner: `agent-${Math.floor(index / 10)}`,
          run(handle) {
            handles.push(handle)
            return { cancel() {}, done: new Promise(() => {}) }
          },
        })
      }
      let step = 0
      const work = setInterval(() => {
        if (!isBusy) return
        handles[CHOSEN]!.append(`\x1b[32mcompiled\x1b[0m module ${++step}\n`.repeat(10))
        if (step % 25 > 0) return
        for (const handle of handles) {
          handle.append(`step ${step}\n`)
          handle.updateProgress(`step ${step}`)
        }
      }, 20)
      const inspector = await startInspector(jobs)
      const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } })
      await tab.goto(inspector.url)
      await tab.getByText(`running ${count.toLocaleString('en')}`).waitFor()
      if (isBusy) await tab.locator('.screen', { hasText: 'compiled' }).waitFor()
      const ms = await tab.evaluate<number>(SCROLL)
      clearInterval(work)
      await Promise.all([tab.context().close(), inspector.close()])
      return ms
    }

  const [many, few] = await medians(5, frameTime(1000, true), frameTime(50, false))
  await browser.close()
  yield {
    work: "A frame of the inspector's page with 1,000 busy jobs, against 50 idle ones",
    unit: 'ms',
    ours: many,
    against: few,
  }
}
