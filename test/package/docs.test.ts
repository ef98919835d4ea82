import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PROJECT_ROOT } from '../../scripts/harness/install.ts'
import { jobId } from '../../scripts/harness/shell.ts'
import { consumerProject } from '../support/consumer.ts'
import { headless } from '../support/real-harness.ts'

const PAGES = ['README.md', ...readdirSync(join(PROJECT_ROOT, 'docs')).map((name) => `docs/${name}`)]

/** Each block in that language, and the `text` block straight after it, which is what it prints. */
const samplesOf = (language) =>
  PAGES.filter((page) => page.endsWith('.md')).flatMap((page) => {
    const blocks = new RegExp('```' + language + '\\n([^]*?)```(?:\\s+```text\\n([^]*?)```)?', 'g')
    const found = [...readFileSync(join(PROJECT_ROOT, page), 'utf8').matchAll(blocks)]
    return found.map(([, source, printed = ''], index) => [`${page} #${index + 1}`, source, printed])
  })

test.each(samplesOf('js'))('the program in %s prints what the page says', (_name, source, printed) => {
  expect(consumerProject('@statelyai/inspect').run(source)).toMatchObject({ status: 0, stdout: printed })
})

test.each(samplesOf('yaml'))('the real harness runs jobs with the config in %s', async (_name, rows) => {
  const { model, harness } = await headless(rows)
  const answer = await Promise.race([
    model.startJob('sleep 600'),
    harness.exited.then(() => harness.output.stderr),
  ])
  expect(answer).toEqual([`started background job ${jobId(1)}`])
})
