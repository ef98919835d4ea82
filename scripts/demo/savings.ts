// The everyday tasks, once on the stock backend and once on ours.
import { stripVTControlCharacters, styleText } from 'node:util'
import { removeFolder, scratchFolder } from '../harness/install.ts'
import { startPlayer, type Cost, type Overhear } from '../tasks/player.ts'
import { TASKS } from '../tasks/tasks.ts'
import { scene, show } from './screen.ts'

const MOST_LINES = 8

function shortened(told: string): string {
  const lines = stripVTControlCharacters(told)
    .split('\n')
    .filter((line) => line.trim())
  if (lines.length <= MOST_LINES) return lines.join('\n')
  const left = styleText('dim', `… ${lines.length - 4} more lines`)
  return [...lines.slice(0, 2), left, ...lines.slice(-2)].join('\n')
}

const overhear =
  (side: string): Overhear =>
  (said, told) => {
    show(side, styleText('blue', said))
    if (told !== undefined) show('told', shortened(told))
  }

const costOf = ({ calls, bytes, delayMs }: Cost): string =>
  `${calls} ${calls === 1 ? 'call' : 'calls'}, ${bytes} B, ${delayMs} ms late`

/** `home` has the package in its web profile. */
export async function showSavings(home: string): Promise<void> {
  const stockHome = scratchFolder()
  const [installed, stock] = await Promise.all([startPlayer(home), startPlayer(stockHome)])
  const table = [['', 'The stock tools', 'With job_wait and job_log']]
  try {
    for (const task of TASKS) {
      scene(task.name)
      const costs = [
        await stock.play(task.stock, overhear('stock')),
        await installed.play(task.ours, overhear('ours')),
      ]
      table.push([task.name, ...costs.map(costOf)])
    }
  } finally {
    await Promise.all([installed.stop(), stock.stop()])
    removeFolder(stockHome)
  }
  scene('What each task cost the scripted model')
  for (const cells of table)
    console.log(
      `  ${cells
        .map((cell) => cell.padEnd(35))
        .join('')
        .trimEnd()}`,
    )
}
