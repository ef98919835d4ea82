// The strip above the chat's input: this chat's jobs and our own troubles, on one line until it is opened.
import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { keyOf } from '../../core/observe/record.ts'
import type { StripJob, StripRequest } from '../../inspector/strip/protocol.ts'
import { printable } from '../../text/terminal.ts'
import { ask } from '../ask.ts'
import type { ViewProps } from '../host.ts'
import { Chips } from './Chips.tsx'
import { JobRow, type JobAction, type JobProps } from './Job.tsx'
import { useView, type ShownView } from './view.ts'
import { useWords } from './words.ts'

const REFUSAL_MS = 10_000

interface Props extends ViewProps {
  view: ShownView
  refresh: () => void
}

function Shown({ client, sessionId: session, view, refresh }: Props): ReactNode {
  const { jobs, troubles, isLost } = view
  const words = useWords()
  const [isOpen, setOpen] = useState(false)
  const [stopping, setStopping] = useState<string[]>([])
  const [refusal, setRefusal] = useState<string>()
  const toggle = useRef<HTMLButtonElement>(null)
  const focused = useRef<Element>()
  // When the focused button's row is removed, the keyboard would start again from the top of the page.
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
    // The harness's own shortcuts must not act on the same key press.
    event.stopPropagation()
    event.preventDefault()
    setOpen(false)
    toggle.current!.focus()
  }

  const propsOf = (job: StripJob): JobProps => ({
    job,
    words,
    isLost,
    act,
    isStopping: stopping.includes(keyOf(job)),
  })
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
        <Chips view={view} words={words} refusal={refusal} isOpen={isOpen} propsOf={propsOf} />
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
