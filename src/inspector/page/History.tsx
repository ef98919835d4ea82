import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { durationOf, localTime, remarksOn } from '../../journal/describe.ts'
import { HISTORY_STATUSES, type HistoryRecord } from '../../journal/types.ts'
import { printable } from '../../text/terminal.ts'
import { HISTORY_ROWS, type HistoryPage } from '../protocol.ts'
import { ask } from './api.ts'
import { Filter, mentions, NO_FILTER } from './Filter.tsx'
import { VirtualList } from './VirtualList.tsx'

const COLUMNS = ['Started', 'Duration', 'Status', 'Label', 'Detail', 'Id', 'Owner', 'Run']

function Line({ record, page }: { record: HistoryRecord; page: HistoryPage }): VNode {
  const { startedAt, status, label, id, owner = '', runId } = record
  const cell = (text: string, kind = ''): VNode => (
    <span role="cell" class={kind} title={printable(text)}>
      {printable(text)}
    </span>
  )
  return (
    <div class="record" role="row">
      {cell(localTime(startedAt))}
      {cell(durationOf(record, page.now))}
      <span role="cell">
        <span class={`pill ${status}`}>{status}</span>
      </span>
      {cell(label, 'label')}
      {cell(status === 'interrupted' ? 'its harness ended before it did' : remarksOn(record))}
      {cell(id)}
      {cell(owner)}
      {cell(runId === page.runId ? 'this run' : runId.slice(0, 8))}
    </div>
  )
}

export function History(): VNode {
  const [page, setPage] = useState<HistoryPage | Error>()
  const [choice, setChoice] = useState(NO_FILTER)
  const load = (): void => void ask<HistoryPage>('/history', {}).then(setPage, setPage)
  useEffect(load, [])
  if (page === undefined || page instanceof Error)
    return <p class="empty">{page ? printable(page.message) : 'Loading…'}</p>

  const matching = page.records.filter(({ label, id, owner, detail, runId }) =>
    mentions(choice, label, id, owner, detail, runId),
  )
  const shown = matching.filter(({ status }) => status === (choice.state ?? status))
  const counts = HISTORY_STATUSES.map((status): [string, number] => [
    status,
    matching.filter((record) => record.status === status).length,
  ])
  return (
    <main class="history">
      <header>
        <Filter choice={choice} counts={counts} onChange={setChoice} />
        <small>
          {page.records.length === HISTORY_ROWS &&
            `The newest ${HISTORY_ROWS}. The history command lists them all.`}
        </small>
        <button onClick={load}>Refresh</button>
      </header>
      <section role="table" aria-label="History">
        <div class="record head" role="row">
          {COLUMNS.map((name) => (
            <span role="columnheader">{name}</span>
          ))}
        </div>
        {shown.length === 0 ? (
          <p class="empty">
            {page.records.length > 0 ? 'No job matches the filter.' : 'No job history yet.'}
          </p>
        ) : (
          <VirtualList role="rowgroup" rows={shown} rowHeight={34} keyOf={({ runId, id }) => runId + id}>
            {(record) => <Line record={record} page={page} />}
          </VirtualList>
        )}
      </section>
    </main>
  )
}
