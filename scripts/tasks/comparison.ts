// The tasks in two real harnesses, one as it ships and one with this package, and the table of what they cost.
import { median } from '../bench/measure.ts'
import { removeFolder, scratchFolder } from '../harness/install.ts'
import { SHELL } from '../harness/shell.ts'
import { startPlayer, type Cost, type Overhear } from './player.ts'
import type { Task, Way } from './task.ts'
import { TASKS } from './tasks.ts'

const HEADINGS: Record<Way, string> = {
  prompted: 'Stock, as prompted',
  shell: 'Stock, with a shell',
  ours: 'Ours',
}

/** The shell's plays are written in bash. */
const WAYS: Way[] = SHELL === 'bash' ? ['prompted', 'shell', 'ours'] : ['prompted', 'ours']

export interface Results {
  /** Each way's cost in each round. */
  tasks: { name: string; costs: Map<Way, Cost[]> }[]
  /** Of the system prompt and the tools' definitions. */
  fixedBytes: { ours: number; stock: number }
}

/** `home` has the package in its web profile. */
export async function playTasks(
  home: string,
  rounds: number,
  listen?: (task: Task, way: Way) => Overhear,
): Promise<Results> {
  const stockHome = scratchFolder()
  const [installed, stock] = await Promise.all([startPlayer(home), startPlayer(stockHome)])
  try {
    const tasks = []
    for (const task of TASKS) {
      const costs = new Map(WAYS.map((way) => [way, [] as Cost[]]))
      for (let round = 0; round < rounds; round++)
        for (const way of WAYS)
          costs
            .get(way)!
            .push(await (way === 'ours' ? installed : stock).play(task[way], listen?.(task, way)))
      tasks.push({ name: task.name, costs })
    }
    return { tasks, fixedBytes: { ours: installed.fixedBytes(), stock: stock.fixedBytes() } }
  } finally {
    await Promise.all([installed.stop(), stock.stop()])
    removeFolder(stockHome)
  }
}

const kB = (bytes: number): string => (bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0)

function cellOf(costs: Cost[]): string {
  const of = (field: Exclude<keyof Cost, 'isRight'>): number => median(costs.map((cost) => cost[field]))
  const wrong = costs.filter(({ isRight }) => !isRight).length
  const verdict =
    wrong === 0 ? '' : wrong === costs.length ? ', missed' : `, missed in ${wrong} of ${costs.length}`
  return `${of('requests')} (${kB(of('readBytes'))} / ${kB(of('writtenBytes'))})${verdict}`
}

export function tableOf({ tasks, fixedBytes }: Results): string {
  const rows = [
    ['Requests (kB read / written)', ...WAYS.map((way) => HEADINGS[way])],
    ...tasks.map(({ name, costs }) => [name, ...[...costs.values()].map(cellOf)]),
  ]
  const lines = rows.map((cells) =>
    cells
      .map((cell, index) => cell.padEnd(index === 0 ? 35 : 24))
      .join('')
      .trimEnd(),
  )
  return [
    ...lines,
    `Ours adds ${kB(fixedBytes.ours - fixedBytes.stock)} kB to every request, for its tools and its line in the prompt.`,
  ].join('\n')
}
