// `npm run bench [group…]`: medians, as ratios within this one run.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { addOns, startUp } from './bench/add-ons.ts'
import { calls, heap, history, lifecycle, owners } from './bench/against-stock.ts'
import { agent } from './bench/agent.ts'
import { excerpts } from './bench/excerpts.ts'
import { floods } from './bench/floods.ts'
import { growth } from './bench/growth.ts'
import { largeLogs, logs } from './bench/logs.ts'
import type { Row } from './bench/measure.ts'
import { memory } from './bench/memory.ts'
import { output } from './bench/output.ts'
import { page } from './bench/page.ts'
import { bareTools, realJobs } from './bench/real-jobs.ts'
import { search } from './bench/search.ts'
import { portWaits, silent } from './bench/silent.ts'
import { waits } from './bench/waits.ts'

const GROUPS: Record<string, () => AsyncGenerator<Row>> = {
  agent,
  excerpts,
  search,
  logs,
  largeLogs,
  floods,
  realJobs,
  bareTools,
  lifecycle,
  history,
  calls,
  heap,
  memory,
  output,
  owners,
  growth,
  addOns,
  startUp,
  page,
  silent,
  portWaits,
  waits,
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)
const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name))
if (unknown) throw new Error(`no group "${unknown}"; there are ${Object.keys(GROUPS).join(', ')}`)

const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0)

async function printGroup(name: string): Promise<void> {
  for await (const { work, target, limit, unit, ours, against } of GROUPS[name]!()) {
    const ratio = ours / against
    const verdict = target === undefined ? '' : `${ratio <= target ? 'within' : 'MISSES'} ${target}×`
    const worst = limit
      ? `; at worst ${limit.worst}, which ${limit.worst <= limit.most ? 'is within' : 'MISSES'} ${limit.most}`
      : ''
    console.log(
      `${work.padEnd(68)} ${ratio.toFixed(2).padStart(5)}×  ${verdict.padEnd(13)} ${figure(ours)} / ${figure(against)} ${unit}${worst}`,
    )
  }
}

if (chosen.length === 1) await printGroup(chosen[0]!)
else {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`)
  // A process each, or the jobs and garbage that one group leaves would be charged to the next.
  for (const name of chosen)
    execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name], { stdio: 'inherit' })
}
