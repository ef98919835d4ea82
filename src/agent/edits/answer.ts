// The answer to `job_wait { after_edit: true }`: what each job made of the agent's edits.
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { hasEnded } from '../../catalog/find.ts'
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
import { answerOf, type Answer, type Report } from '../wait/answer.ts'
import { listed, LONGEST_ANSWER_BYTES } from '../wording.ts'
import type { Batch } from './edits.ts'
import { failureOf, isOlderThan, resultEntry, resultText, toolName, type Knows } from './wording.ts'

const LONGEST_FILE_LIST = 44
const LONGEST_ID_LIST = 600
/** A line that is no known result may be all that the tool says of its run. */
const LONGEST_OTHER_LINE = 120

export const NO_JOB = 'No job is running, so nothing has checked your edit.'

/** `folder` is the Session's. */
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

/** Takes the Session's folder out of paths, which is shorter and is how the model's own tools name files. */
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

/** A first run that ended before the latest edit says nothing of any edit. */
function isNew({ end }: Result, reaction: Reaction, from: number): boolean {
  const isFirstRun = end <= (reaction.firstRest?.end ?? Infinity) && end <= reaction.output.editedFrom
  return end > from && !isFirstRun
}

/** The failures, old or new, and the other results that are new. Output with no result counts only by itself. */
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

/** For a job that is named in a list. Nothing if the answer gives its results. */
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
): Pick<Answer, 'quoted' | 'sightings'> {
  const parts = jobs.map((outcome) => {
    const [{ id }, { reaction, portHolders = [] }] = [outcome.job, outcome]
    const [from, knows] = [batch.from.get(id) ?? -Infinity, toldOf(id).knows]
    const isAtWork = reaction === undefined || !reaction.isAtRest
    const results = reaction ? worthTelling(reaction, from, knows) : []
    // While a watcher is at work, only a result from after the latest edit still holds.
    const current = results.filter(
      ({ end }) => !isAtWork || (reaction!.isWatcher && end > reaction!.editedTo),
    )
    const entries = current.map((result, index) => ({
      ...resultEntry(headingOf(id, result, isOlderThan(from, result, knows)), result, knows),
      note: (index === 0 && isBad(result) && portHolders.join('\n')) || undefined,
      isBad: isBad(result),
    }))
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
  return { quoted, sightings: new Map(sightings.filter(([, { told }]) => told?.length)) }
}

/** A job that has ended meanwhile is described as in any other answer. `folder` is the Session's. */
export function editAnswerOf(
  { plan, jobs, interruption }: Report,
  batch: Batch,
  folder: string | undefined,
  toldOf: (id: string) => Told,
): Answer {
  const { ended = [], live = [] } = Object.groupBy(jobs, ({ job }) => (hasEnded(job) ? 'ended' : 'live'))
  const lead = [...(interruption ? [interruption] : []), ...leadOf(batch, folder)]
  const room = LONGEST_ANSWER_BYTES - byteLengthOf(lead)
  const ends = answerOf([{ plan, jobs: ended }], toldOf, live.length > 0 ? room / 2 : room)
  const { quoted, sightings } = liveAnswerOf(live, batch, toldOf, room - byteLengthOf(ends.quoted))
  return {
    ...ends,
    lead,
    quoted: [...ends.quoted, ...withRelativePaths(quoted, folder)],
    sightings: new Map([...ends.sightings, ...sightings]),
  }
}
