// `npm run diagrams` rewrites the manual's pictures and tables from the machines. `--check` only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { activityMachine, jobMachine, ownerMachine, registryMachine } from '../machines/index.ts'
import { chartImages } from './chart-images.ts'
import { modelOf, type ChartModel } from './chart-model.ts'

const PAGE = 'docs/lifecycle.md'
const MACHINES = {
  job: jobMachine,
  activity: activityMachine,
  owner: ownerMachine,
  registry: registryMachine,
}

const code = (...names: string[]): string => names.map((name) => `\`${name}\``).join(', ')

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

/** Events such as `always` are XState's own, and cannot be sent. */
const isSendable = (event: string): boolean => /^[A-Z_]+$/.test(event)

function namesIn(transitions: ChartModel['transitions']): string {
  const names = {
    Events: transitions.map(({ event }) => event).filter(isSendable),
    Guards: transitions.flatMap(({ guard }) => guard ?? []),
    Actions: transitions.flatMap(({ actions }) => actions),
  }
  return Object.entries(names)
    .map(([kind, all]) => `- ${kind}: ${code(...new Set(all))}`)
    .join('\n')
}

const referenceOf = ({ states, transitions }: ChartModel): string[] => [
  table(
    ['State', 'Meaning'],
    states.map(({ name, description }) => [code(name), description]),
  ),
  namesIn(transitions),
]

function update(file: string, current: string): void {
  if (!process.argv.includes('--check')) return writeFileSync(file, current)
  if (existsSync(file) && readFileSync(file, 'utf8') === current) return
  console.error(`${file} does not match the machines. Run: npm run diagrams`)
  process.exitCode = 1
}

for (const [name, svg] of await chartImages()) update(`docs/images/${name}.svg`, svg)

const filled = readFileSync(PAGE, 'utf8').replace(
  /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
  (_, open: string, machine: keyof typeof MACHINES, close: string) =>
    [open, ...referenceOf(modelOf(MACHINES[machine])), close].join('\n\n'),
)
update(PAGE, await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE }))
