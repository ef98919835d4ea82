import type { ReactNode } from 'react'
import { linesOfSummary, type RowLine } from '../catalog/rows.ts'
import type { EventRowProps } from './event-rows.ts'

export const Lines = ({ lines }: { lines: RowLine[] }): ReactNode =>
  lines.map(({ text, isFailure }, index) => (
    <div key={index} className={isFailure ? 'jobs-line jobs-failure' : 'jobs-line'}>
      {text}
    </div>
  ))

export const Notice = ({ node: { data } }: EventRowProps): ReactNode => (
  <details className="jobs-row jobs-notice">
    <summary>
      <span className="jobs-title">Job notice</span>
      <Lines lines={linesOfSummary(data.text)} />
    </summary>
    <pre className="jobs-block jobs-line">{data.body}</pre>
  </details>
)
