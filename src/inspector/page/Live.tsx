import type { VNode } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { Filter, mentions, NO_FILTER } from './Filter.tsx'
import { JobDetail } from './JobDetail.tsx'
import { JobList, rowsOf } from './JobList.tsx'
import { useHostClock, type Job, type Registry } from './registry.ts'
import { Tabs } from './Tabs.tsx'
import { Timeline } from './Timeline.tsx'
import { Warnings } from './Warnings.tsx'

const STATES = ['running', 'quiet', 'stopping', 'settled', 'failed', 'killed']
const PANELS = ['Timeline', 'Warnings'] as const

const isIn = (job: Job, state: string | undefined): boolean =>
  state === undefined || (state === 'quiet' ? job.quiet : job.state === state)

export function Live({ registry }: { registry: Registry }): VNode {
  const now = useHostClock(registry)
  const [choice, setChoice] = useState(NO_FILTER)
  const [chosenId, choose] = useState<string>()
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('Timeline')

  const { shown, rows, counts } = useMemo(() => {
    const matching = [...registry.jobs.values()].filter((job) =>
      mentions(choice, job.label, job.id, job.owner, job.progress, job.detail),
    )
    const shown = matching.filter((job) => isIn(job, choice.state))
    const counts = STATES.map((state): [string, number] => [
      state,
      matching.filter((job) => isIn(job, state)).length,
    ])
    return { shown, rows: rowsOf(shown, registry.owners), counts }
  }, [registry, choice])

  // A chosen job stays on show after its removal, so that no other job's Stop button takes its place.
  const last = useRef<Job>(undefined)
  const lastSeen = [...registry.removed, last.current].find((job) => job && job.id === chosenId)
  const chosen = registry.jobs.get(chosenId!) ?? (lastSeen && { ...lastSeen, removed: true as const })
  // With nothing chosen, a quiet job is the likeliest reason for the visit.
  const selected = (last.current = chosen ?? shown.find((job) => job.quiet) ?? rows[1]?.job)
  useEffect(() => choose((id) => id ?? selected?.id), [selected?.id])

  return (
    <main class="live">
      <aside>
        <Filter choice={choice} counts={counts} onChange={setChoice} />
        {rows.length > 0 ? (
          <JobList rows={rows} now={now} selectedId={selected?.id} onSelect={choose} />
        ) : (
          <p class="empty">{registry.jobs.size > 0 ? 'No job matches the filter.' : 'No jobs yet.'}</p>
        )}
        {registry.omitted > 0 && <p class="omitted">{registry.omitted} older finished jobs are not shown.</p>}
      </aside>
      {selected ? (
        <JobDetail
          key={selected.id}
          job={selected}
          owner={registry.owners.find(({ key }) => key === selected.ownerKey)}
          now={now}
        />
      ) : (
        <p class="empty">When an agent starts a background job, its chart and output appear here.</p>
      )}
      <footer>
        <Tabs
          names={PANELS}
          current={panel}
          badges={{ Warnings: registry.warnings.length }}
          onChange={setPanel}
        />
        {panel === 'Timeline' ? (
          <Timeline jobs={shown} now={now} selectedId={selected?.id} onSelect={choose} />
        ) : (
          <Warnings warnings={registry.warnings} />
        )}
      </footer>
    </main>
  )
}
