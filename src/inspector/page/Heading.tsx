// The list's rows that say whose jobs follow.
import type { VNode } from 'preact'
import type { OwnerReport } from '../../core/observe/types.ts'
import { printable } from '../../text/terminal.ts'
import { chatName, chatOf, subagentName } from '../words.ts'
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
      <span class={`meter ${live >= limit ? 'full' : ''}`} aria-hidden>
        <i style={{ width: `${100 * Math.min(1, live / limit)}%` }} />
      </span>
      <span class="capacity">
        {live} of {limit}
      </span>
    </>
  )
}

export function ChatHeading({ job, owner }: Props): VNode {
  const [name, folder] = [printable(chatName(job)), printable(job.folder ?? '')]
  return (
    <div class="owner" title={[name, folder, printable(chatOf(job) ?? '')].join('\n').trim()}>
      <div>
        <h3>{name}</h3>
        <small class="folder">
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
    <div class="subagent" title={`${name}\n${printable(job.owner!)}`}>
      <h4>{name}</h4>
      {owner && <Capacity owner={owner} />}
    </div>
  )
}
