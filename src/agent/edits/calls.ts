// Which tool calls may edit a file, and which files they name.
import { SHELL_KINDS } from '../../config/kinds.ts'
import { onlyReads } from '../../shell/reading.ts'
import type { ToolCall } from '../host.ts'

/** The harness's tools that change no file. Any other tool may edit, as may a Code Mode program itself. */
const READING_TOOL = new RegExp(
  `^(?:${[
    'job_(?:wait|log|output|list|kill)',
    'read|read_(?:image|mcp_resource)|grep|glob|lsp|skill|cordis_inspect|plugin_market|web_(?:fetch|search)',
    'ask_user_question|exit_plan_mode|present|todo_write|(?:get|create|update)_goal',
    'list_(?:agents|subagent_models|mcp_resources|mcp_resource_templates|session|workspace)',
    '(?:user_)?terminal_(?:list|read)',
    'session_(?:search|trace|event_(?:read|search|trace))',
    'schedule_(?:create|edit|delete|list|view)|team_task_(?:create|get|list|update)',
    'stagehand_(?:extract|observe|screenshot)',
  ].join('|')})$`,
)

const FILE_TOOLS = ['edit', 'write', 'str_replace_editor']
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm

/** A background call is no edit, because the command has changed nothing by the time the call returns. */
export const mayEdit = ({ name, arguments: args }: ToolCall): boolean =>
  !READING_TOOL.test(name) &&
  args?.run_in_background !== true &&
  !(name === 'str_replace_editor' && args?.command === 'view') &&
  !(SHELL_KINDS.includes(name) && typeof args?.command === 'string' && onlyReads(args.command))

/** Returns an empty list for a shell command, or any other call whose edited files are not known. */
export function filesOf({ name, arguments: args }: ToolCall): string[] {
  if (name === 'apply_patch')
    return [
      ...Object.values(args ?? {})
        .join('\n')
        .matchAll(PATCHED_FILE),
    ].map(([, path]) => path!)
  const path = FILE_TOOLS.includes(name) && (args?.file_path ?? args?.path)
  return typeof path === 'string' ? [path] : []
}

/** Text in which to search for an edited file's name: the call's file paths, or else its command. */
export const textOf = (call: ToolCall): string =>
  filesOf(call).join('\n') || (typeof call.arguments?.command === 'string' ? call.arguments.command : '')
