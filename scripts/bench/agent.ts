// What everyday tasks cost a scripted model in two real harnesses: one as it ships, and one with this package.
import { prepareHome, removeFolder, scratchFolder } from '../harness/install.ts'
import { startPlayer, type Cost } from '../tasks/player.ts'
import { TASKS } from '../tasks/tasks.ts'
import { median, type Row } from './measure.ts'

const ROUNDS = 7

const MEASURES: [field: keyof Cost, name: string, unit: string][] = [
  ['calls', 'model calls', 'calls'],
  ['bytes', 'told to the model', 'B'],
  ['delayMs', 'delay', 'ms'],
]

export async function* agent(): AsyncGenerator<Row> {
  const homes = [await prepareHome('web'), scratchFolder()] as const
  const [installed, stock] = [await startPlayer(homes[0]), await startPlayer(homes[1])]
  try {
    for (const task of TASKS) {
      const rounds: Record<'ours' | 'stock', Cost>[] = []
      while (rounds.length < ROUNDS)
        rounds.push({ stock: await stock.play(task.stock), ours: await installed.play(task.ours) })
      for (const [field, name, unit] of MEASURES) {
        const of = (side: 'ours' | 'stock'): number[] => rounds.map((round) => round[side][field])
        const most = task.limits[field]
        const limit = most === undefined ? undefined : { most, worst: Math.max(...of('ours')) }
        yield {
          work: `${task.name}: ${name}`,
          unit,
          ours: median(of('ours')),
          against: median(of('stock')),
          limit,
        }
      }
    }
    const work = "All tools' definitions, sent with each request"
    yield { work, unit: 'B', ours: installed.toolBytes, against: stock.toolBytes }
  } finally {
    await Promise.all([installed.stop(), stock.stop()])
    for (const home of homes) removeFolder(home)
  }
}
