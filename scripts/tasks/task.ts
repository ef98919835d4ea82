// What a task is, and the tool calls that its plays are made of.
import type { ToolCall } from '../harness/model.ts'
import { SHELL } from '../harness/shell.ts'
import type { Play } from './player.ts'

/** `prompted` keeps to the stock job tools, as the system prompt says. `shell` redirects to a file, on stock too. */
export type Way = 'prompted' | 'shell' | 'ours'

export interface Task extends Record<Way, Play> {
  name: string
}

export const run = (command: string): ToolCall => ({ tool: SHELL, args: { command, description: 'Run' } })
export const start = (command: string): ToolCall => ({
  tool: SHELL,
  args: { ...run(command).args, run_in_background: true },
})
export const read = (id: string | undefined): ToolCall => ({ tool: 'job_output', args: { job_id: id } })
export const wait = (args: object): ToolCall => ({ tool: 'job_wait', args })
