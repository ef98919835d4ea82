// One job in the strip: a chip on the closed strip's line, or a row of the open strip's list.
import type { ReactNode } from 'react'
import type { StripJob } from '../../inspector/strip/protocol.ts'
import { isLive, statusOf } from './status.ts'
import type { Words } from './words.ts'

export type JobAction = 'stop' | 'dismiss' | 'inspect'

export interface JobProps {
  job: StripJob
  words: Words
  isLost: boolean
  /** A stop has been asked for, and the harness has yet to answer. */
  isStopping: boolean
  act: (action: JobAction, job: StripJob) => void
}

const Address = ({ url }: { url: string }): ReactNode => (
  <a href={url} title={url} target="_blank" rel="noreferrer">
    {new URL(url).host}
  </a>
)

const Label = ({ job, words, act }: JobProps): ReactNode => (
  <button
    type="button"
    className="jobs-label"
    title={`${job.id}: ${job.label}\n${words.inspect}`}
    onClick={() => act('inspect', job)}
  >
    {job.label}
  </button>
)

export function JobChip(props: JobProps): ReactNode {
  const { job, words } = props
  const { tone, lines } = statusOf(job, words, { isBrief: true })
  return (
    <span className="jobs-chip" data-tone={tone}>
      <Label {...props} />
      {job.addresses[0] && <Address url={job.addresses[0]} />}
      <span className="jobs-status" title={lines[0]}>
        {lines[0]}
      </span>
    </span>
  )
}

export const LinkChip = ({ job, words }: JobProps): ReactNode => (
  <span className="jobs-chip jobs-whole" data-tone={statusOf(job, words).tone}>
    <Address url={job.addresses[0]!} />
  </span>
)

export function JobRow(props: JobProps): ReactNode {
  const { job, words, isLost, isStopping, act } = props
  const { tone, lines } = statusOf(job, words, { isLost })
  // `disabled` would take the keyboard's focus away.
  const button = (action: 'stop' | 'dismiss', text: string, isOff: boolean): ReactNode => (
    <button
      type="button"
      className="jobs-action"
      aria-label={`${text}: ${job.label}`}
      aria-disabled={isOff}
      onClick={() => isOff || act(action, job)}
    >
      {text}
    </button>
  )
  return (
    <li data-tone={tone}>
      <div className="jobs-head">
        <Label {...props} />
        {job.subagent !== undefined && (
          <span className="jobs-owner">{`${words.subagent} ${job.subagent}`}</span>
        )}
        {job.addresses.map((url) => (
          <Address key={url} url={url} />
        ))}
        <span className="jobs-gap" />
        {(isLive(job) || job.leftovers) &&
          button('stop', isStopping ? words.stopping : words.stop, isLost || isStopping)}
        {job.canDismiss && button('dismiss', words.dismiss, isLost)}
      </div>
      {lines.map((line, index) => (
        <div key={index} className="jobs-status" title={line}>
          {line}
        </div>
      ))}
    </li>
  )
}
