import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
// The harness's packages are peers, and must never be bundled. With a private copy of `dsh-scope`, a job's notice would
// reach the agents of every preset.
import { AnonymousEntries, ScopedLayers, scopeOf } from '@deepseek-ai/dsh-scope'

interface Layer<Entry> {
  entries: AnonymousEntries<Entry>
  isEmpty(): boolean
}

/** Registrations that each apply to the scope of the context that made them, and to those below it. */
export class ScopedTable<Entry> {
  /** Whatever their scope. */
  readonly all = new Set<Entry>()
  private readonly label: string
  private readonly layers = new ScopedLayers<Layer<Entry>>(
    () => {
      const entries = new AnonymousEntries<Entry>()
      return { entries, isEmpty: () => entries.isEmpty() }
    },
    () => {},
  )

  constructor(effectLabel: string) {
    this.label = effectLabel
  }

  /** Lasts until the returned function is called or the caller's fiber ends. */
  add(caller: Context, entry: Entry): () => void {
    const append = ({ entries }: Layer<Entry>): (() => void) => {
      const remove = entries.append(entry)
      this.all.add(entry)
      return () => (this.all.delete(entry), remove())
    }
    return this.layers.effect(caller, append, { label: this.label })
  }

  /** Visits the global entries, then those from the agent's farthest scope down to its own. */
  forEachAlong(agent: Agent | undefined, visit: (entry: Entry) => void): void {
    for (const entry of this.layers.global.entries.values()) visit(entry)
    if (agent === undefined) return
    for (const layer of this.layers.chainLayers(scopeOf(agent.ctx))) {
      for (const entry of layer.entries.values()) visit(entry)
    }
  }

  appliesTo(agent: Agent | undefined): boolean {
    if (!this.layers.global.isEmpty()) return true
    return (
      agent !== undefined && this.layers.chainLayers(scopeOf(agent.ctx)).some((layer) => !layer.isEmpty())
    )
  }
}
