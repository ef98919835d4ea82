// The chat's row for a call of one of our tools. The row opens on all that the model sent and got.
import { useEffect, useState, type ReactNode } from 'react'
import type { CallRow } from '../catalog/rows.ts'
import { repeat } from '../inspector/page/repeat.ts'
import { ask } from './ask.ts'
import { answerOf, outcomeOf, requestOf, storedRowOf, type Call, type CallWords } from './calls.ts'
import type { ViewProps } from './host.ts'
import { Lines } from './Lines.tsx'

const POLL_MS = 2000

interface Props extends ViewProps {
  words: CallWords
  block: Call
  inspect?: () => void
}

/** Asks the harness for a row that the Session lacks, or whose wait may be over. Null if the harness has none. */
function useCurrentRow({ client, sessionId: session, block }: Props): CallRow | null | undefined {
  const [row, setRow] = useState<CallRow | null>()
  const [stored, { callId }] = [storedRowOf(block), block]
  const mustAsk = answerOf(block) !== undefined && !block.isError && (stored?.isWaiting ?? !stored)
  useEffect(() => {
    if (!mustAsk) return
    let isWaiting = false
    return repeat(async () => {
      const current = await ask(client, { type: 'row', session, callId }).then(
        (row) => row ?? null,
        () => undefined,
      )
      setRow(current)
      // After a lost connection, the harness may come back.
      if (current !== undefined) isWaiting = current?.isWaiting ?? false
      return isWaiting ? POLL_MS : undefined
    })
  }, [client, session, callId, mustAsk])
  return row
}

export function ToolRow(props: Props): ReactNode {
  const { words, block, inspect } = props
  const args = block.call?.argsRaw ?? block.argsRaw
  const current = useCurrentRow(props)
  return (
    <details className="jobs-row">
      <summary>
        <span className="jobs-title">{words.title} </span>
        {requestOf(words, args)}
        <Lines lines={outcomeOf(block, current)} />
      </summary>
      {[args, answerOf(block)].map(
        (text, index) =>
          text && (
            <pre key={index} className="jobs-block jobs-line">
              {text}
            </pre>
          ),
      )}
      {inspect && (
        <button type="button" className="jobs-line" onClick={inspect}>
          Inspect
        </button>
      )}
    </details>
  )
}
