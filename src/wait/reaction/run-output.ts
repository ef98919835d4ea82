// Sorts a job's lines into its tools' runs. A run ends with its result line, or when the job comes to rest.
import { markerOf } from '../../logs/excerpt/kinds.ts'
import { withoutNumbers } from '../../logs/excerpt/likeness.ts'
import { problemsIn } from '../../logs/excerpt/problems.ts'
import { hasFailure, isPassingSummary, saysFailure } from '../../logs/excerpt/verdict.ts'
import { cutTo, type Line } from '../../logs/lines.ts'
import { ownCopy } from '../../text/copy.ts'
import { Coverage } from './coverage.ts'
import { PendingLines, splitTag, type PendingLine } from './pending-lines.ts'
import {
  delayIn,
  isKeyHelp,
  isPartialSummary,
  isRequest,
  isScriptHeader,
  mentionsRestart,
  resultLineOf,
  saysItWatches,
  type ResultLine,
} from './result-lines.ts'
import { isBad, Results, type PortLoss, type Result } from './results.ts'

const LONGEST_LINE = 400
const MOST_TEMPLATES = 500
/** A line that is read within this time of a result line counts as printed together with the result. */
const TRAILER_MS = 60
/** A crash this soon after an edit restarted a server, as on a database error, is blamed on the edit. */
const AFTERMATH_MS = 30_000

/** Matches the lines that follow an exception as part of its report, such as stack frames. */
const IN_TRACE = /^[\s}\]-]|:$/

/** What has been read since the last look. */
interface News {
  hasNews: boolean
  hasVerdict: boolean
  hasError: boolean
}

const noNews = (): News => ({ hasNews: false, hasVerdict: false, hasError: false })

interface Ending {
  line: PendingLine
  rule: ResultLine
  readAt: number
  /** The line is a heading, and its run is still open for the details. */
  isOpen: boolean
}

interface Ports {
  /** The ports that the job had at rest and now lacks. */
  loss: PortLoss | undefined
  /** The ports that a new process has opened in place of the old one. */
  reopened: number[]
}

type Run = Pick<Result, 'source' | 'tool' | 'outcome' | 'line' | 'end'> & { isPartial?: boolean }

const isNews = ({ isTrailer, isRepeat }: PendingLine): boolean => !isTrailer && !isRepeat

export const isSummary = ({ rest, kind }: PendingLine): boolean =>
  kind === 'summary' || isPassingSummary(rest)

/** A runner that gives no summary has not got as far as its tests. */
const haveTestsFailed = (lines: PendingLine[], resultLine: string): boolean =>
  /^\s*FAIL/.test(resultLine) ||
  hasFailure([...lines.map(({ rest }) => rest), resultLine], false) ||
  (!isPassingSummary(resultLine) && !lines.some(isSummary) && lines.some(({ kind }) => kind === 'exception'))

export class RunOutput {
  readonly results = new Results()
  readonly pending = new PendingLines()
  readonly coverage = new Coverage()
  news = noNews()
  saysItWatches = false
  /** How long the watcher has been told to wait after a change. */
  delayMs = 0
  /** The job listens on a port, or has done so at rest. */
  isServer = false
  /** Runs that end after this offset are attributed to the agent's edits. */
  ownFrom = Infinity
  /** The offset of the job's output when the latest edit began. */
  editedFrom = -Infinity
  /** The offset at which the latest request line or repeated line ends. */
  routineTo = -Infinity
  /** By source, the latest result line. */
  readonly endings = new Map<string, Ending>()
  /** The lines since the latest result, without their numbers, for recognising repeats. */
  private readonly templates = new Set<string>()
  /** When one of the agent's edits last restarted a program that then started successfully. */
  private startedAt = -Infinity

  /** The sources that have printed something new since their last result. */
  get openSources(): string[] {
    const sources = this.pending.recent.filter(isNews).map((line) => this.pending.sourceOf(line))
    return [...new Set(sources)].filter((source) => !this.endings.get(source)?.isOpen)
  }

  takeNews(): News {
    const { news } = this
    this.news = noNews()
    return news
  }

  add({ number, at, end, text: whole }: Line, readAt: number): void {
    const { pending, news, templates } = this
    const text = ownCopy(cutTo(whole, LONGEST_LINE).trimEnd())
    const { tag, rest } = splitTag(text)
    if (rest === '') return pending.addSource(tag)
    if (isScriptHeader(rest) && this.results.all.length === 0)
      return void (this.delayMs = delayIn(rest) ?? this.delayMs)
    if (isKeyHelp(rest)) return
    if (isRequest(rest)) return void (this.routineTo = end)
    const rule = resultLineOf(rest)
    if (rule) pending.addSource(tag)
    const [source, template] = [pending.sourceOf({ tag }), withoutNumbers(text)]
    const above = this.endings.get(source)
    const isAfterEdit = above !== undefined && above.line.end <= this.editedFrom && this.editedFrom < end
    const isTrailer =
      above !== undefined && !above.rule.isLast && readAt - above.readAt < TRAILER_MS && !isAfterEdit
    const isRepeat = templates.has(template)
    const line = { number, at, end, text, tag, rest, kind: markerOf(rest)?.kind, isTrailer, isRepeat }
    this.saysItWatches ||= saysItWatches(rest)
    if (isAfterEdit) this.closeHeading(source)
    const isFromTest = rule?.mayBeFromTest && !this.isServer && this.results.of(source, 'tests')
    if (rule && !isFromTest)
      return this.addResultLine(source, { line, rule, readAt, isOpen: !!rule.isHeading })
    if (templates.size < MOST_TEMPLATES) templates.add(template)
    if (isRepeat) this.routineTo = end
    news.hasNews ||= !isRepeat && end > pending.restedTo
    news.hasError ||= line.kind !== undefined
    news.hasVerdict ||= line.kind !== undefined && this.showsFailure([line], source)
    pending.add(line)
  }

  /** Whether the source's latest output is an exception and its trace. */
  endsWithException(source: string): boolean {
    const lines = this.pending.of(source, Infinity)
    const lastOther = lines.findLastIndex(({ text }) => !IN_TRACE.test(text))
    return lines.slice(Math.max(0, lastOther)).some(({ kind }) => kind === 'exception')
  }

  /** Ends every run that is open, at the offset `end`. */
  settle({ loss, reopened }: Ports, end: number): void {
    const { results, pending } = this
    for (const source of pending.sources) this.closeHeading(source)
    if (reopened.length > 0) this.closeRestart(reopened, end)
    const crash = results.all.findLast(({ outcome }) => outcome === 'crashed')
    const culprit = loss && (crash?.source ?? this.likeliestCulprit())
    for (const source of pending.sources) {
      const lines = pending.of(source, end)
      if (source !== culprit) this.closeWithoutResultLine(source, lines)
      else if (crash === undefined || (!crash.line && lines.some(isNews)))
        this.close({ source, tool: 'program', outcome: 'crashed', line: undefined, end }, lines)
      pending.drop(source)
    }
    for (const result of results.all) {
      if (result.outcome === 'crashed' && result.source === culprit) result.loss = loss
      else if (result.loss) results.remove(result)
    }
    pending.restedTo = Math.max(pending.restedTo, end)
    this.coverage.noteRest()
  }

  /**
   * Judges lines with no test runner's summary. A running server's own summary, such as "2 errors", is not a
   * failure.
   */
  private showsFailure(lines: PendingLine[], source: string): boolean {
    const isServing = this.isServer && this.results.of(source, 'program')?.outcome === 'passed'
    return lines.some(
      ({ rest, kind }, index) =>
        !(isServing && kind === 'summary') && saysFailure(rest, lines[index - 1]?.rest),
    )
  }

  private addResultLine(source: string, ending: Ending): void {
    const { rule, line: tagged } = ending
    const [{ tool, isPartial }, { end, rest }] = [rule, tagged]
    this.closeHeading(source)
    const above = this.endings.get(source)
    this.endings.set(source, ending)
    this.templates.clear()
    this.news.hasNews = this.news.hasVerdict = true
    if (ending.isOpen) return this.pending.add(tagged)
    const [line, lines] = [{ ...tagged, text: rest }, this.pending.of(source, end)]
    const fails = tool === 'tests' ? haveTestsFailed(lines, rest) : this.showsFailure(lines, source)
    // Unprefixed tools share a source. A failure before a certain pass is another tool's, so keep its lines.
    if (!(fails && rule.outcome === 'passed')) this.pending.drop(source)
    if (rule.outcome === 'passed')
      return this.close({ source, tool, outcome: 'passed', line, end, isPartial }, [])
    // Ignore a supervisor's "crashed" line if it only repeats the failure just above.
    const previous = above && lines.length === 0 && this.results.of(source, above.rule.tool)
    if (previous && isBad(previous) && rule.outcome === 'crashed' && previous.end > this.pending.restedTo)
      return
    const summary = lines.findLast(({ rest, kind }) => (fails ? kind === 'summary' : isPassingSummary(rest)))
    const outcome = fails && (summary || !rule.outcome) ? 'failed' : (rule.outcome ?? 'passed')
    const hasOwnCount = tool === 'types' || tool === 'build'
    this.close({ source, tool, outcome, line: hasOwnCount ? line : (summary ?? line), end }, lines)
  }

  private closeHeading(source: string): void {
    const ending = this.endings.get(source)
    if (!ending?.isOpen) return
    const [{ tool, outcome, unlessTraceback }, { end }] = [ending.rule, ending.line]
    const lines = this.pending.of(source, end).filter((line) => line.end >= end)
    ending.isOpen = false
    this.pending.drop(source)
    if (unlessTraceback && !lines[1]?.rest.startsWith('Traceback'))
      this.close(
        { source, tool, outcome: 'passed', line: { ...ending.line, text: unlessTraceback }, end },
        [],
      )
    else this.close({ source, tool, outcome: outcome ?? 'failed', line: lines[0], end }, lines)
  }

  /** Records a pass for a server that has reopened its ports without printing a ready line. */
  private closeRestart(ports: number[], end: number): void {
    const { results, pending } = this
    const source = results.all.find(({ loss }) => loss)?.source ?? this.likeliestCulprit()
    const lines = pending.of(source, end)
    const hasResult = results.all.some((result) => result.tool === 'program' && result.end > pending.restedTo)
    if (hasResult || lines.length === 0 || lines.some(({ kind }) => kind === 'exception')) return
    const line = { ...lines.at(-1)!, text: `restarted, and listens on ${ports.join(' and ')}` }
    pending.drop(source)
    this.close({ source, tool: 'program', outcome: 'passed', line, end }, [])
  }

  private closeWithoutResultLine(source: string, lines: PendingLine[]): void {
    const { results, isServer } = this
    if (lines.length === 0) return
    const last = lines.at(-1)!
    const summary = lines.findLast(isSummary)
    const run = { source, tool: 'program', line: summary, end: last.end } as const
    if (this.showsFailure(lines, source)) return this.close({ ...run, outcome: 'failed' }, lines)
    if (summary && isPassingSummary(summary.rest) && !isServer)
      return this.close({ ...run, outcome: 'passed' }, lines)
    if (lines.every(({ isTrailer, isRepeat }) => isTrailer || (isRepeat && isServer))) return
    const checks = isServer
      ? []
      : [results.of(source, 'types') ?? [], results.of(source, 'tests') ?? []].flat()
    // A test runner that cannot load a file may print nothing but the exception.
    if (checks.length === 1 && this.endsWithException(source))
      return this.close({ ...run, tool: checks[0]!.tool, outcome: 'failed', line: undefined }, lines)
    const [program, hasError] = [
      results.of(source, 'program'),
      lines.some(({ kind }) => kind === 'exception'),
    ]
    if (lines.some(isNews)) {
      // New output shows that a failed program is running again, and outdates a check's earlier pass.
      if (program && isBad(program) && !hasError) results.remove(program)
      for (const check of checks) if (check.outcome === 'passed') check.outcome = 'unjudged'
    }
    this.close({ ...run, tool: 'other', outcome: 'unjudged', line: last }, hasError ? lines : [])
  }

  /** The source of the latest exception, or else that of the program which has printed last. */
  private likeliestCulprit(): string {
    const { pending, results } = this
    const programs = results.all.filter(({ tool }) => tool === 'program').map(({ source }) => source)
    const line =
      pending.recent.findLast(({ kind }) => kind === 'exception') ??
      pending.recent.findLast((one) => programs.includes(pending.sourceOf(one)))
    return line ? pending.sourceOf(line) : programs.length === 1 ? programs[0]! : ''
  }

  private close({ isPartial, ...run }: Run, lines: Line[]): void {
    const { source, tool, outcome, line, end } = run
    const hasProblems = isBad(run) || (outcome === 'unjudged' && lines.length > 0)
    const problems = hasProblems ? problemsIn(lines, line, outcome !== 'failed') : []
    const texts = [...lines, ...(line ? [line] : [])].map(({ text }) => text)
    const mayBePartial = isPartial === true || texts.some(isPartialSummary)
    const mayHaveCopies = tool !== 'program' && tool !== 'other'
    const covers =
      mayHaveCopies || mayBePartial
        ? this.coverage.noteRun(`${source} ${tool}`, texts, mayBePartial)
        : undefined
    // A server can die without printing, so a crash may be at the very offset of the edit.
    const followsEdit = end > this.ownFrom || (end === this.ownFrom && line === undefined)
    const isAftermath =
      outcome === 'crashed' &&
      this.results.of(source, tool)?.isOwn === true &&
      performance.now() - this.startedAt < AFTERMATH_MS &&
      !mentionsRestart(texts)
    if (followsEdit && tool === 'program' && outcome === 'passed') this.startedAt = performance.now()
    this.results.add({ ...run, problems, isOwn: followsEdit || isAftermath }, covers)
  }
}
