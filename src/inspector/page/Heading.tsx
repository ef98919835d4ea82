// The list's rows that say whose jobs follow.
import type { VNode } from 'preact'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { chatName, chatOf, subagentName } from '../../catalog/listing.ts'
import type { Job } from './job.ts'

interface Props {
  /** The first job under it. */
  job: Job
  owner: OwnerReport | undefined
}

function Capacity({ owner: { state, live, limit } }: { owner: OwnerReport }): VNode {
  return (
    <>
      {state !== 'open' && <span class={`pill ${state}`}>{state}</span>}
      <span class={`meter ${live >= limit ? 'full' : ''}`} style={{ '--used': live / limit }} aria-hidden />
      <span class="capacity">
        {live} of {limit}
      </span>
    </>
  )
}

export function ChatHeading({ job, owner }: Props): VNode {
  const [name, folder] = [printable(chatName(job)), printable(job.folder ?? '')]
  return (
    <div class="owner row" title={[name, folder, printable(chatOf(job) ?? '')].join('\n').trim()}>
      <div class="fill">
        <h3 class="cut">{name}</h3>
        <small class="folder cut">
          <bdi>{folder}</bdi>
        </small>
      </div>
      {owner && <Capacity owner={owner} />}
    </div>
  )
}

export function SubagentHeading({ job, owner }: Props): VNode {
  const name = printable(subagentName(job))
  return (
    <div class="subagent row" title={`${name}\n${printable(job.owner!)}`}>
      <h4 class="fill cut">{name}</h4>
      {owner && <Capacity owner={owner} />}
    </div>
  )
}
