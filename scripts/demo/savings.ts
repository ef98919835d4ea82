// The everyday tasks, played once each way.
import { stripVTControlCharacters, styleText } from 'node:util'
import type { ToolCall } from '../harness/model.ts'
import { playTasks, tableOf } from '../tasks/comparison.ts'
import type { Overhear } from '../tasks/player.ts'
import type { Task, Way } from '../tasks/task.ts'
import { TASKS } from '../tasks/tasks.ts'
import { scene, show } from './screen.ts'

const MOST_LINES = 12

function shortened(told: string): string {
  const lines = stripVTControlCharacters(told)
    .split('\n')
    .filter((line) => line.trim())
  if (lines.length <= MOST_LINES) return lines.join('\n')
  const left = styleText('dim', `… ${lines.length - MOST_LINES} more lines`)
  return [...lines.slice(0, MOST_LINES - 2), left, ...lines.slice(-2)].join('\n')
}

function wordsOf({ tool, args }: ToolCall): string {
  if (!('command' in args)) return `${tool} ${JSON.stringify(args)}`
  return `${String(args.command)}${'run_in_background' in args ? ' &' : ''}`
}

function showRequest(calls: ToolCall[], told: string): void {
  show('model', styleText('blue', calls.map(wordsOf).join('\n') || 'ends its turn'))
  show('told', shortened(told))
}

/** `home` has the package in its web profile. The first task is shown as it is played, and the others after the table. */
export async function showSavings(home: string): Promise<void> {
  const heard: { task: Task; calls: ToolCall[]; told: string }[] = []
  function listen(task: Task, way: Way): Overhear {
    if (way === 'prompted') console.log(styleText('dim', `Playing: ${task.name}…`))
    if (way !== 'ours' || task !== TASKS[0])
      return (calls, told) => way === 'ours' && heard.push({ task, calls, told })
    scene(`${task.name}, with ours`)
    return showRequest
  }
  const results = await playTasks(home, 1, listen)
  scene('What each task cost the scripted model')
  console.log(tableOf(results).replace(/^/gm, '  '))
  for (const [{ name }, requests] of Map.groupBy(heard, ({ task }) => task)) {
    scene(`${name}, with ours`)
    for (const { calls, told } of requests) showRequest(calls, told)
  }
}
