// The tasks in which a test suite fails.
import type { ToolCall } from '../harness/model.ts'
import type { Model, Play } from './player.ts'
import { read, run, start, wait, type Task } from './task.ts'

const SUITE = 'node --test suite.mjs'
const FAILED_TEST = [/the tax is rounded half up/, /tax: 379/, /tax: 380/]

/** The agent is free while it runs, and is woken by the completion notice. */
const withSuite =
  (command: string, goOn?: (model: Model) => Promise<string>): Play =>
  async (model) => {
    await model.call(start(command))
    const told = (await model.rest()) + ((await goOn?.(model)) ?? '')
    return FAILED_TEST.every((needed) => needed.test(told))
  }

const REDIRECTED = `${SUITE} >test.log 2>&1`
const readTestLog = (model: Model): Promise<string> => model.call(run('tail -n 40 test.log'))

const PRICES = 'node --test prices.mjs'
/** Each run's fixes, and what the model must know after it. The second edit breaks a test that passed. */
const RUNS: [fixed: number, tax: number, needed: RegExp[]][] = [
  [0, 380, [/fail 18/, /price of apples/, /110 !== 100/]],
  [2, 379, [/fail 17/, /tax is rounded/, /379 !== 380/]],
  [2, 380, [/fail 16/]],
  [9, 380, [/fail 9/]],
]

const withFixes =
  (runAfter: (model: Model, edit: ToolCall) => Promise<string>): Play =>
  async (model) => {
    let isRight = true
    for (const [fixed, tax, needed] of RUNS) {
      const told = await runAfter(model, run(`echo "export default [${fixed}, ${tax}]" > fixes.mjs`))
      isRight &&= needed.every((one) => one.test(told))
    }
    return isRight
  }

/** Prints the failures that are new with their causes, those that are gone, and the count. */
const COMPARED = [
  `touch before; ${PRICES} | sed 's/ (.*ms)//' >log; grep ^✖ log | sort -u >now`,
  `sed '1,/failing tests/d' log | grep -A3 -Fxf <(comm -13 before now); comm -23 before now; grep 'ℹ fail' log; mv now before`,
].join('; ')

export const SUITE_TASKS: Task[] = [
  {
    name: 'A long suite fails in the middle',
    prompted: withSuite(SUITE, (model) => model.call(read(model.ids[0]))),
    shell: withSuite(`${SUITE} >log 2>&1`, (model) => model.call(run('tail -n 40 log'))),
    ours: withSuite(SUITE),
  },
  {
    name: 'A redirected suite fails',
    prompted: withSuite(
      REDIRECTED,
      async (model) => (await model.call(read(model.ids[0]))) + (await readTestLog(model)),
    ),
    shell: withSuite(REDIRECTED, readTestLog),
    ours: withSuite(REDIRECTED),
  },
  {
    name: 'A fix loop of four runs',
    prompted: withFixes(async (model, edit) => {
      await model.call(edit, start(PRICES))
      return model.call({ tool: 'job_output', args: { job_id: model.ids.at(-1), wait: true } })
    }),
    shell: withFixes((model, edit) => model.call(edit, run(COMPARED))),
    ours: withFixes((model, edit) => model.call(edit, start(PRICES), wait({}))),
  },
]
