// Where each live job's output stood when its agent last may have edited a file.
import type { Edit } from '../wait/runs.ts'
import type { Host, ToolCall, ToolResult } from './host.ts'

/** The harness's tools that change no file. Any other may, and so may a Code Mode program by itself. */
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

const MOST_EDITS = 8

interface Place {
  /** The latest few, in order. */
  edits: Edit[]
  /** Where the output stood when the call that is under way began. */
  from?: number
}

export class Edits {
  private readonly host: Host
  private readonly live = new Map<string, { owner: string | undefined; bySession: Map<string, Place> }>()

  constructor(host: Host) {
    this.host = host
    for (const { id, owner, finishedAt } of host.monitor.jobs())
      if (!finishedAt) this.live.set(id, { owner, bySession: new Map() })
    host.onJobEvent(({ type, job: { id, owner } }) => {
      if (type === 'registered') this.live.set(id, { owner, bySession: new Map() })
      if (type === 'settled') this.live.delete(id)
    })
    host.onToolCall((call) => {
      for (const [place, end] of this.placesEditedBy(call)) place.from ??= end
    })
    host.onToolResult((call, result) => this.noteResult(call, result))
  }

  /** The list grows with each further edit. */
  of(session: string, id: string): Edit[] {
    return this.live.has(id) ? this.placeOf(session, id).edits : []
  }

  private placeOf(session: string, id: string): Place {
    const { bySession } = this.live.get(id)!
    return bySession.get(session) ?? bySession.set(session, { edits: [] }).get(session)!
  }

  private noteResult(call: ToolCall, { value }: ToolResult): void {
    for (const [place, to] of this.placesEditedBy(call)) {
      const edit = { from: place.from ?? to, to, endedAt: performance.now() }
      // A command that passed its timeout goes on as a job, like one that was started in the background.
      if (value?.kind !== 'promoted' && place.edits.push(edit) > MOST_EDITS) place.edits.shift()
      place.from = undefined
    }
  }

  /** Each with where its output stands. A call that only starts something has changed nothing when it returns. */
  private placesEditedBy({ name, agent, arguments: args }: ToolCall): [Place, number][] {
    if (READING_TOOL.test(name) || args?.run_in_background === true) return []
    return [...this.live]
      .filter(([, { owner = agent.id }]) => owner === agent.id)
      .map(([id]) => [this.placeOf(agent.id, id), this.host.logOf(id)?.pull() ?? 0])
  }
}
