// `npm run diagrams` rewrites the docs' generated blocks from the machines. `--check` only compares.
import { readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { activityMachine, jobMachine, ownerMachine, registryMachine } from '../machines/index.ts'
import { arrowsOf, modelOf, type ChartModel } from './chart-model.ts'

const PAGES = ['README.md', 'README.zh.md', 'docs/lifecycle.md']
const MACHINES = {
  job: jobMachine,
  activity: activityMachine,
  owner: ownerMachine,
  registry: registryMachine,
}

const code = (...names: (string | undefined)[]): string =>
  names.map((name) => name && `\`${name}\``).join(', ')

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function diagram(chart: ChartModel, labelled: boolean): string {
  const arrows = arrowsOf(chart).map(
    ({ from, to, events }) =>
      `  ${from} --> ${to}${labelled || from === to ? `: ${events.join(from === to ? '<br>' : ', ')}` : ''}`,
  )
  return [
    '```mermaid',
    'stateDiagram-v2',
    '  direction LR',
    `  [*] --> ${chart.initial}`,
    ...arrows,
    '```',
  ].join('\n')
}

const BLOCKS = {
  outline: (chart: ChartModel) => diagram(chart, false),
  reference: (chart: ChartModel) =>
    [
      diagram(chart, true),
      table(
        ['State', 'Meaning'],
        chart.states.map(({ name, description }) => [code(name), description]),
      ),
      table(
        ['In', 'On', 'If', 'To', 'Actions'],
        chart.transitions.map(({ from, event, guard, to, actions }) => [
          code(from),
          code(event),
          code(guard),
          code(to),
          code(...actions),
        ]),
      ),
    ].join('\n\n'),
}

for (const page of PAGES) {
  const written = readFileSync(page, 'utf8')
  const filled = written.replace(
    /(<!-- generated: (\w+) (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, open: string, machine: keyof typeof MACHINES, block: keyof typeof BLOCKS, close: string) =>
      [open, BLOCKS[block](modelOf(MACHINES[machine])), close].join('\n\n'),
  )
  const current = await format(filled, { ...(await resolveConfig(page)), filepath: page })
  if (!process.argv.includes('--check')) {
    writeFileSync(page, current)
  } else if (current !== written) {
    console.error(`${page} does not match the machines. Run: npm run diagrams`)
    process.exitCode = 1
  }
}
