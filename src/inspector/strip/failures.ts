// The failed and interrupted jobs that the strip shows. A job stays until the user dismisses it or its command is run
// again. A mark in the job's record keeps the job listed across a restart.
import pLimit from 'p-limit'
import { digestOfJob, keyLineOf } from '../../catalog/excerpt.ts'
import { isInChat } from '../../catalog/filter.ts'
import { findJobs, pastJobs } from '../../catalog/find.ts'
import { lastLinesOfJob } from '../../catalog/log.ts'
import { chatOf } from '../../catalog/listing.ts'
import { changeAgentState, localSources, type Journal, type Local } from '../../catalog/sources.ts'
import { ignore } from '../../core/contract/foreign.ts'
import { keyOf, outsideSignalOf, type HistoryRecord, type JobKey } from '../../core/observe/record.ts'
import { repeats, workOf } from '../../shell/work.ts'

/** For all chats together. */
const MOST_KEPT = 200

export interface Command extends Pick<HistoryRecord, 'kind' | 'label' | 'owner' | 'chat'> {
  /** The folder that the command starts in. */
  folder: string
}

export interface Failure {
  record: HistoryRecord
  work: string[]
  firstError?: string
  reading?: Promise<void>
}

const workOfCommand = ({ label, kind, folder }: Command): string[] => workOf(label, kind, folder)

export class Failures {
  private readonly local: Local
  private readonly open = new Map<string, Failure>()
  /** Logs are read one at a time, since a chat may have many failures after a restart. */
  private readonly inTurn = pLimit(1)
  private loadedFrom: Journal | undefined

  constructor(local: Local) {
    this.local = local
  }

  get isEmpty(): boolean {
    return this.all().length === 0
  }

  /** The oldest first. */
  ofChat(session: string): Failure[] {
    return this.all().filter(({ record }) => isInChat(record, session))
  }

  /** `later` has the commands that began while the job ran, and so may already have run the job's command again. */
  add(record: HistoryRecord, folder: string, later: Command[]): void {
    changeAgentState(this.local, record, { openFailure: { folder } })
    const failure = this.keep(record, folder)
    for (const command of later) this.removeRepeatedBy(command, [failure])
  }

  removeRepeatedBy(command: Command, among = this.all()): void {
    const own = among.filter(({ record }) => chatOf(record) === chatOf(command))
    const work = own.length > 0 ? workOfCommand(command) : []
    for (const failure of own) if (repeats(work, failure.work)) this.remove(failure.record)
  }

  remove(job: JobKey): void {
    const record = this.open.get(keyOf(job))?.record
    if (record === undefined) return
    this.open.delete(keyOf(job))
    changeAgentState(this.local, record, { openFailure: record.status === 'interrupted' ? false : null })
  }

  /** Reads the job's log once, and only when a person looks at its chat. Never rejects. */
  findFirstError(failure: Failure): Promise<void> {
    const read = async (): Promise<void> => {
      const [job] = findJobs(localSources(this.local), { id: failure.record.id, run: failure.record.runId })
      if (job === undefined || job.record.status === 'interrupted') return
      // A job that was killed from outside did not print why.
      const lastLines = outsideSignalOf(job.record) ? [] : await lastLinesOfJob(job)
      failure.firstError = keyLineOf(await digestOfJob(job), lastLines)
    }
    return (failure.reading ??= this.inTurn(read).catch(ignore))
  }

  private all(): Failure[] {
    // The journal's row may load after the strip's, or be replaced.
    const { journal } = this.local
    if (journal !== this.loadedFrom) {
      this.loadedFrom = journal
      this.loadFromHistory()
    }
    return [...this.open.values()]
  }

  private loadFromHistory(): void {
    const oldestFirst = pastJobs(localSources(this.local), { isOpen: true }).reverse()
    for (const { record, agentState: { openFailure, isForeground } = {}, wasTold } of oldestFirst) {
      const isNewlyLost =
        record.status === 'interrupted' && !wasTold && !isForeground && openFailure !== false
      if (openFailure || isNewlyLost) this.keep(record, (openFailure || record).folder ?? '')
    }
  }

  private keep(record: HistoryRecord, folder: string): Failure {
    const failure = this.open.get(keyOf(record)) ?? { record, work: workOfCommand({ ...record, folder }) }
    this.open.set(keyOf(record), failure)
    if (this.open.size > MOST_KEPT) this.remove(this.open.values().next().value!.record)
    return failure
  }
}
