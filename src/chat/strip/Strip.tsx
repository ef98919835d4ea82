// The strip above the chat's input: this chat's jobs and our own troubles, on one line until it is opened.
import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { keyOf } from '../../core/observe/record.ts'
import type { StripJob, StripRequest } from '../../inspector/strip/protocol.ts'
import { printable } from '../../text/terminal.ts'
import { ask } from '../ask.ts'
import type { ViewProps } from '../host.ts'
import { JobChip, JobRow, LinkChip, type JobAction } from './Job.tsx'
import { lineOf, statusOf } from './status.ts'
import { useView, type ShownView } from './view.ts'
import { useWords } from './words.ts'

const REFUSAL_MS = 10_000

interface Props extends ViewProps {
  view: ShownView
  refresh: () => void
}

function Shown({ client, sessionId: session, view: { jobs, troubles, isLost }, refresh }: Props): ReactNode {
  const words = useWords()
  const [isOpen, setOpen] = useState(false)
  const [stopping, setStopping] = useState<string[]>([])
  const [refusal, setRefusal] = useState<string>()
  const toggle = useRef<HTMLButtonElement>(null)
  const focused = useRef<Element>()
  // A row that leaves takes its button with it, and the keyboard would start again from the top of the page.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body)
      toggle.current!.focus()
  })

  useEffect(() => {
    const timer = refusal === undefined ? undefined : setTimeout(() => setRefusal(undefined), REFUSAL_MS)
    return () => clearTimeout(timer)
  }, [refusal])

  async function send(request: StripRequest): Promise<void> {
    setRefusal(undefined)
    try {
      const answer = await ask(client, request)
      if (typeof answer === 'string') window.open(answer, '_blank', 'noreferrer')
    } catch (error) {
      setRefusal(words.refused(printable((error as Error).message)))
    }
    refresh()
  }
  function act(type: JobAction, job: StripJob): void {
    const sent = send({ type, session, id: job.id, runId: job.runId })
    if (type !== 'stop') return
    setStopping((keys) => [...keys, keyOf(job)])
    void sent.then(() => setStopping((keys) => keys.filter((key) => key !== keyOf(job))))
  }
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOpen) return
    // Escape also stops the agent on newer harnesses.
    event.stopPropagation()
    event.preventDefault()
    setOpen(false)
    toggle.current!.focus()
  }

  const propsOf = (job: StripJob): Parameters<typeof JobRow>[0] => ({
    job,
    words,
    isLost,
    act,
    isStopping: stopping.includes(keyOf(job)),
  })
  // A failed job comes before a trouble of ours, which then gets only a mark.
  const trouble = isOpen ? undefined : troubles.at(-1)
  const hasFailure = jobs.some((job) => statusOf(job, words).tone === 'failed')
  const warning = refusal ?? (isLost ? words.lost : hasFailure ? undefined : trouble)
  const { described, linked, counted } = lineOf(isOpen || isLost ? [] : jobs, words, warning !== undefined)
  return (
    <section
      className="jobs-strip"
      aria-label={words.region}
      onKeyDown={closeOnEscape}
      onFocus={({ target }) => (focused.current = target)}
    >
      <div className="jobs-bar">
        <button
          type="button"
          ref={toggle}
          className="jobs-toggle"
          aria-expanded={isOpen}
          onClick={() => (setOpen(!isOpen), setRefusal(undefined))}
        >
          {jobs.length > 0 ? words.count(jobs.length) : words.trouble}
        </button>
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
      </div>
      {isOpen && (
        <ul>
          {troubles.map((trouble) => (
            <li key={trouble} data-tone="warning" className="jobs-trouble">
              <div className="jobs-head">
                <b>{words.trouble}</b>
                <span className="jobs-gap" />
                <button
                  type="button"
                  className="jobs-action"
                  onClick={() => void send({ type: 'dismiss trouble', session, trouble })}
                >
                  {words.dismiss}
                </button>
              </div>
              <div className="jobs-status">{trouble}</div>
            </li>
          ))}
          {jobs.toReversed().map((job) => (
            <JobRow key={keyOf(job)} {...propsOf(job)} />
          ))}
        </ul>
      )}
    </section>
  )
}

export function Strip(props: ViewProps): ReactNode {
  const [view, refresh] = useView(props)
  return view ? <Shown {...props} view={view} refresh={refresh} /> : null
}
