// The answer to `job_wait { after_edit: true }`: how each job reacted to the agent's edits.
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { hasEnded } from '../../catalog/find.ts'
import { rowLine } from '../../catalog/rows.ts'
import { hasFilesInLog } from '../../core/contract/shell.ts'
import { cutTo } from '../../logs/lines.ts'
import { asPlainText } from '../../text/pattern.ts'
import { clip, printable } from '../../text/terminal.ts'
import { byteLengthOf } from '../../text/utf8.ts'
import type { JobOutcome } from '../../wait/awaited-job.ts'
import type { Reaction } from '../../wait/reaction/reaction.ts'
import { isBad, type Result } from '../../wait/reaction/results.ts'
import { mergeSightings, type Sighting } from '../sighting.ts'
import type { Told } from '../seen.ts'
import { answerOf, type Report, type WaitAnswer } from '../wait/answer.ts'
import { listed, LONGEST_ANSWER_BYTES } from '../wording.ts'
import type { Batch } from './edits.ts'
import { resultLine } from './watchers.ts'
import { failureOf, isOlderThan, resultEntry, resultText, toolName, type Knows } from './wording.ts'

const LONGEST_FILE_LIST = 44
const LONGEST_ID_LIST = 600
/** Longer than a result's limit, because an unrecognised line may be all that a tool prints about its run. */
const LONGEST_OTHER_LINE = 120

export const NO_JOB = 'No job is running, so nothing has checked your edit.'

/** `folder` is the Session's working folder. */
function fileList(files: Set<string>, folder: string | undefined): string {
  const names = [...files].map((file) =>
    printable(folder && isAbsolute(file) ? relative(folder, file) : file),
  )
  const all = names.join(', ')
  const others = names.length > 1 ? ` and ${names.length - 1} more` : ''
  return all.length <= LONGEST_FILE_LIST
    ? all
    : cutTo(names.at(-1)!, LONGEST_FILE_LIST - others.length) + others
}

/** Makes paths relative to the Session's folder, which is shorter and is how the model's tools name files. */
function withRelativePaths(lines: string[], folder: string | undefined): string[] {
  if (!folder || dirname(folder) === folder) return lines
  const prefix = new RegExp(`(?<=^|[\\s("'])(?:file://)?${asPlainText(folder + sep)}`, 'g')
  return lines.map((line) => line.replace(prefix, ''))
}

function leadOf({ files, failedFiles, commands }: Batch, folder: string | undefined): string[] {
  const failed = failedFiles.size > 0 ? [`Your edit of ${fileList(failedFiles, folder)} failed.`] : []
  if (files.size > 0) return [...failed, `Since your edit of ${fileList(files, folder)}:`]
  if (commands > 0)
    return [...failed, `Since your last ${commands > 1 ? `${commands} commands` : 'command'}:`]
  return failed.length > 0 ? failed : ['So far, with no edit:']
}

/** A job's first run is not new if it ended before the latest edit, because no edit caused that run. */
function isNew({ end }: Result, reaction: Reaction, from: number): boolean {
  const isFirstRun = end <= (reaction.firstRest?.end ?? Infinity) && end <= reaction.output.editedFrom
  return end > from && !isFirstRun
}

/**
 * Returns all failures, old or new, and the new passes. Output that ended with no result is included only if
 * its source has no new result.
 */
function worthTelling(reaction: Reaction, from: number, knows: Knows): Result[] {
  const fresh = reaction.results.filter((result) => isNew(result, reaction, from) && !knows(result.id))
  const failures = reaction.results.filter(isBad)
  const results = fresh.filter(({ outcome }) => outcome === 'passed')
  const hasResult = (source: string): boolean =>
    [...results, ...failures.filter((one) => fresh.includes(one))].some((one) => one.source === source)
  return [
    ...failures,
    ...results,
    ...fresh.filter(({ tool, source }) => tool === 'other' && !hasResult(source)),
  ]
}

function headingOf(id: string, result: Result, isOld: boolean): string {
  const name = toolName(id, result)
  if (isBad(result)) return `${name} ${failureOf(result, isOld)}`
  if (result.outcome === 'passed') return `${name}: ${resultText(result)}`
  return result.problems.length > 0
    ? `${name} logged an error`
    : `${name} gave no result, and last printed: ${resultText(result, LONGEST_OTHER_LINE)}`
}

/** The label of the list that names the job. Undefined if the job is at rest and has results to show. */
function groupOf({ job, reaction }: JobOutcome, hasResults: boolean, from: number): string | undefined {
  const { heldBackBy, outputFiles = [] } = job.shell ?? {}
  if (!reaction?.isAtRest) return 'Still at work'
  if (hasResults) return undefined
  if (heldBackBy) return `Not known, as ${printable(heldBackBy)} holds the output back`
  if (outputFiles.length > 0 && reaction.results.length === 0 && !hasFilesInLog(job))
    return 'Not known, as the output is not read'
  return reaction.output.routineTo > from && from > -Infinity ? 'Only its usual log' : 'No new output'
}

function liveAnswerOf(
  jobs: JobOutcome[],
  batch: Batch,
  toldOf: (id: string) => Told,
  maxBytes: number,
): Pick<WaitAnswer, 'quoted' | 'row' | 'sightings'> {
  const parts = jobs.map((outcome) => {
    const [{ id }, { reaction, portHolders = [] }] = [outcome.job, outcome]
    const [from, knows] = [batch.from.get(id) ?? -Infinity, toldOf(id).knows]
    const isAtWork = reaction === undefined || !reaction.isAtRest
    const results = reaction ? worthTelling(reaction, from, knows) : []
    // While a watcher is running, only a result from after the latest edit is current.
    const current = results.filter(
      ({ end }) => !isAtWork || (reaction!.isWatcher && end > reaction!.editedTo),
    )
    const entries = current.map((result, index) => {
      const isOld = isOlderThan(from, result, knows)
      return {
        ...resultEntry(headingOf(id, result, isOld), result, knows),
        note: (index === 0 && isBad(result) && portHolders.join('\n')) || undefined,
        isBad: isBad(result),
        line: resultLine(outcome.job, result, isOld),
      }
    })
    return { id, entries, group: groupOf(outcome, entries.length > 0, from) }
  })
  const groups = [...Map.groupBy(parts, ({ group }) => group)].flatMap(([group, own]) =>
    group ? `${group}: ${clip(own.map(({ id }) => id).join(', '), LONGEST_ID_LIST)}` : [],
  )
  const failuresFirst = parts
    .flatMap(({ entries }) => entries)
    .sort((a, b) => Number(b.isBad) - Number(a.isBad))
  const quoted = [...listed(failuresFirst, maxBytes - byteLengthOf(groups)), ...groups]
  const sightings = parts.map(({ id, entries }): [string, Sighting] => [
    id,
    mergeSightings(entries.map((entry) => entry.sighting())),
  ])
  const row = [...failuresFirst.map(({ line }) => line), ...groups.map((group) => rowLine(group))]
  return { quoted, row, sightings: new Map(sightings.filter(([, { told }]) => told?.length)) }
}

/** A job that has ended is described as in any other answer. `folder` is the Session's working folder. */
export function editAnswerOf(
  { plan, jobs, interruption }: Report,
  batch: Batch,
  folder: string | undefined,
  toldOf: (id: string) => Told,
): WaitAnswer {
  const { ended = [], live = [] } = Object.groupBy(jobs, ({ job }) => (hasEnded(job) ? 'ended' : 'live'))
  const lead = [...(interruption ? [interruption] : []), ...leadOf(batch, folder)]
  const room = LONGEST_ANSWER_BYTES - byteLengthOf(lead)
  const ends = answerOf([{ plan, jobs: ended }], toldOf, live.length > 0 ? room / 2 : room)
  const { quoted, row, sightings } = liveAnswerOf(live, batch, toldOf, room - byteLengthOf(ends.quoted))
  return {
    ...ends,
    lead,
    row: [...lead.map((line) => rowLine(line)), ...ends.row, ...row],
    quoted: [...ends.quoted, ...withRelativePaths(quoted, folder)],
    sightings: new Map([...ends.sightings, ...sightings]),
  }
}
