import type { VNode } from 'preact'
import { isLive } from '../../catalog/describe.ts'
import { printable } from '../../text/terminal.ts'
import { ownerName } from '../../catalog/listing.ts'
import { Chart, movesTo } from './Chart.tsx'
import { keyOf, stateOf, type Job } from './job.ts'
import type { Registry } from './registry.ts'
import { Steps } from './Steps.tsx'

function activitySource(job: Job): string {
  if (job.status === 'unknown') return 'not known'
  if (!isLive(job)) return 'only while a job is live'
  return job.pid === undefined ? 'no process of it is seen' : ''
}

export function Charts({ job, registry }: { job: Job; registry: Registry }): VNode {
  const ownerKey = registry.jobs.get(keyOf(job))?.ownerKey
  const isOwnerKnown = ownerKey !== undefined && registry.connection === 'live'
  const ownerState = isOwnerKnown
    ? (registry.owners.find(({ key }) => key === ownerKey)?.state ?? 'closed')
    : undefined
  const activity = isLive(job) ? (job.activityState ?? 'unknown') : undefined
  return (
    <div class="charts fill">
      <div class="drawings">
        <section>
          <h2>Job</h2>
          <Chart name="job" current={stateOf(job)} moves={job.steps ?? []} />
          <h2>
            Owner <small>{printable(ownerName(job))}</small>
          </h2>
          <Chart name="owner" current={ownerState} moves={movesTo('owner', ownerState)} />
        </section>
        <section>
          <h2>
            Activity <small>{activitySource(job)}</small>
          </h2>
          <Chart name="activity" current={activity} moves={movesTo('activity', activity)} />
        </section>
      </div>
      <section class="steps column">
        <h2>Transitions</h2>
        <Steps key={keyOf(job)} job={job} />
      </section>
    </div>
  )
}
