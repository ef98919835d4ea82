import type { ReactNode } from 'react'
import { linesOfSummary, type RowLine } from '../catalog/rows.ts'
import type { EventRowProps } from './event-rows.ts'

export const Lines = ({ lines }: { lines: RowLine[] }): ReactNode =>
  lines.map(({ text, isFailure }, index) => (
    <div key={index} className={isFailure ? 'jobs-line jobs-failure' : 'jobs-line'}>
      {text}
    </div>
  ))

export const Notice = ({ node }: EventRowProps): ReactNode => (
  <div className="jobs-row jobs-notice">
    <Lines lines={linesOfSummary(node.data.text)} />
  </div>
)
