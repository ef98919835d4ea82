// What the strip's line shows beside its toggle: a warning, and while the strip is closed the foremost jobs.
import type { ReactNode } from 'react'
import { keyOf } from '../../core/observe/record.ts'
import type { StripJob } from '../../inspector/strip/protocol.ts'
import { JobChip, LinkChip, type JobProps } from './Job.tsx'
import { lineOf, statusOf } from './status.ts'
import type { ShownView } from './view.ts'
import type { Words } from './words.ts'

interface Props {
  view: ShownView
  words: Words
  /** Why the user's last action did not work. */
  refusal: string | undefined
  isOpen: boolean
  propsOf: (job: StripJob) => JobProps
}

export function Chips({
  view: { jobs, troubles, isLost },
  words,
  refusal,
  isOpen,
  propsOf,
}: Props): ReactNode {
  // A failed job comes before a trouble of ours, which then gets only a mark.
  const trouble = isOpen ? undefined : troubles.at(-1)
  const hasFailure = jobs.some((job) => statusOf(job, words).tone === 'failed')
  const warning = refusal ?? (isLost ? words.lost : hasFailure ? undefined : trouble)
  const { described, linked, counted } = lineOf(isOpen || isLost ? [] : jobs, words, warning !== undefined)
  return (
    <>
      {warning && (
        <span className="jobs-chip" data-tone="warning" role="status">
          <span className="jobs-status" title={warning}>
            {warning}
          </span>
        </span>
      )}
      {described.map((job) => (
        <JobChip key={keyOf(job)} {...propsOf(job)} />
      ))}
      {linked.map((job) => (
        <LinkChip key={keyOf(job)} {...propsOf(job)} />
      ))}
      {trouble && !warning && (
        <span className="jobs-chip jobs-whole" data-tone="warning" title={trouble}>
          !
        </span>
      )}
      {counted.map(([tone, count]) => (
        <span
          key={tone}
          className="jobs-chip jobs-whole jobs-count"
          data-tone={tone}
          title={words.others[tone]}
        >
          +{count}
        </span>
      ))}
    </>
  )
}
