// `/jobs` in the chat: what the user typed, and the answer.
import type { ReactNode } from 'react'
import { linkIn } from '../inspector/link.ts'
import type { EventRowProps } from './event-rows.ts'

export const TypedCommand = ({ node }: EventRowProps): ReactNode => (
  <div className="jobs-typed">{node.data.text}</div>
)

interface AnswerProps {
  /** `outcome` is null until the answer has come. */
  node: { outcome?: { kind: string; text?: string } | null }
}

export function CommandAnswer({ node: { outcome } }: AnswerProps): ReactNode {
  const { kind, text = '' } = outcome ?? { text: '…' }
  const href = linkIn(text)
  if (href === undefined)
    return <pre className={`jobs-block ${kind === 'error' ? 'jobs-failure' : 'jobs-plain'}`}>{text}</pre>
  return (
    <div className="jobs-row">
      <a href={href} target="_blank" rel="noreferrer">
        Open this chat's jobs in the inspector
      </a>{' '}
      (after a restart, ask for a new link)
    </div>
  )
}
