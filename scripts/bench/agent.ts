// What everyday tasks cost a scripted model, played three ways.
import { prepareHome, removeFolder } from '../harness/install.ts'
import { playTasks, tableOf } from '../tasks/comparison.ts'
import { WATCHERS_TASK } from '../tasks/watchers.ts'
import { median, type Row } from './measure.ts'

const ROUNDS = 5

export async function* agent(): AsyncGenerator<Row> {
  const home = await prepareHome('web')
  const results = await playTasks(home, ROUNDS).finally(() => removeFolder(home))
  console.log(`${tableOf(results)}\n`)
  const { costs: edits } = results.tasks.find(({ name }) => name === WATCHERS_TASK.name)!
  const [ours, shell] = (['ours', 'shell'] as const).map((way) =>
    edits.get(way)?.map(({ readBytes }) => readBytes),
  )
  if (ours && shell)
    yield {
      work: `${WATCHERS_TASK.name}: against a shell`,
      unit: 'bytes read',
      ours: median(ours),
      against: median(shell),
      limit: { most: Math.min(...shell), worst: Math.max(...ours) },
    }
  for (const { name, costs } of results.tasks) {
    const stock = [...costs].flatMap(([way, own]) =>
      way === 'ours' ? [] : [own.map(({ requests }) => requests)],
    )
    const ours = costs.get('ours')!.map(({ requests, isRight }) => (isRight ? requests : Infinity))
    yield {
      work: `${name}: against the better way on stock`,
      unit: 'requests',
      ours: median(ours),
      against: Math.min(...stock.map(median)),
      limit: { most: Math.min(...stock.flat()), worst: Math.max(...ours) },
    }
  }
}
