// Sorts a job's lines into the runs of its tools. A run ends with its result line, or when the job comes to rest.
import type { Outcome } from '../../../machines/reaction.ts'
import { markerOf, type ErrorKind } from '../../logs/excerpt/kinds.ts'
import { withoutNumbers } from '../../logs/excerpt/likeness.ts'
import { problemsIn } from '../../logs/excerpt/problems.ts'
import { endsWithTraceback, hasFailure, isPassingSummary, saysFailure } from '../../logs/excerpt/verdict.ts'
import { cutTo, type Line } from '../../logs/lines.ts'
import { ownCopy } from '../../text/copy.ts'
import {
  isKeyHelp,
  isRequest,
  resultLineOf,
  saysItWatches,
  splitTag,
  type ResultLine,
} from './result-lines.ts'
import { isBad, Results, type PortLoss, type Result } from './results.ts'

const MOST = { firstLines: 600, lastLines: 300, lineLength: 400, sources: 12, templates: 500 }
/** Lines that follow a result within this belong to it, as a server's banner does. */
const TRAILER_MS = 60

interface PendingLine extends Line {
  tag: string
  /** Without the tag. */
  rest: string
  kind: ErrorKind | undefined
  /** The line is neither a repeat nor part of the result above, so a run may be under way. */
  isNews: boolean
  readAt: number
}

/** What has been read since the last look. */
export interface News {
  hasNews: boolean
  hasVerdict: boolean
  hasError: boolean
}

const noNews = (): News => ({ hasNews: false, hasVerdict: false, hasError: false })

export class RunOutput {
  readonly results = new Results()
  saysItWatches = false
  /** The job listens on a port, or has done so at rest. */
  isServer = false
  /** The runs that end after this offset follow an edit of the agent's. */
  ownFrom = Infinity
  /** Where the output stood as the latest edit began. */
  editedFrom = -Infinity
  /** A line up to here was printed at rest, and is part of no later run. */
  restedTo = -Infinity
  /** Where the latest request or repeated line ends. */
  routineTo = -Infinity
  news = noNews()
  private hasRoutineLines = false
  private pending: PendingLine[] = []
  /** The tags that have stood before a result or a blank line. Any other is part of a message. */
  private readonly sources = new Set([''])
  /** Of the lines since the latest result. */
  private readonly templates = new Set<string>()
  /** By source, the latest result line. With `isHeading`, its run is still open for the details. */
  private readonly ends = new Map<string, { line: PendingLine; rule: ResultLine }>()

  /** The sources that have printed something new since their last result. */
  get openSources(): string[] {
    const lines = this.pending.filter(({ isNews, end }) => isNews && end > this.restedTo)
    return [...new Set(lines.map((line) => this.sourceOf(line)))].filter((source) => !this.headingOf(source))
  }

  takeNews(): News {
    return [this.news, (this.news = noNews())][0]!
  }

  /** Whether the job has logged a request, or repeated a line, since this was last asked. */
  takeRoutine(): boolean {
    return [this.hasRoutineLines, (this.hasRoutineLines = false)][0]!
  }

  hasCrashedSince(offset: number): boolean {
    return [...this.ends.values()].some(({ line, rule }) => rule.outcome === 'crashed' && line.end > offset)
  }

  sourceOf({ text }: Pick<Line, 'text'>): string {
    const { tag } = splitTag(text)
    return this.sources.has(tag) ? tag : ''
  }

  add(read: Line, readAt: number): void {
    const text = ownCopy(cutTo(read.text, MOST.lineLength).trimEnd())
    const { tag, rest } = splitTag(text)
    if (rest === '') return this.addSource(tag)
    if (isKeyHelp(rest)) return
    if (isRequest(rest) && !/^\W*(?:[✕×●]|FAIL)|Error/.test(rest)) return this.noteRoutine(read)
    const rule = resultLineOf(rest)
    if (rule) this.addSource(tag)
    const [source, { number, at, end }] = [this.sourceOf({ text }), read]
    const line = { number, at, end, text, tag, rest, kind: markerOf(rest)?.kind, isNews: false, readAt }
    this.saysItWatches ||= saysItWatches(rest)
    if (rule && !(rule.mayBeFromTest && !this.isServer && this.results.of(source, 'tests')))
      return this.addResultLine(line, source, rule)
    const last = this.ends.get(source)?.line
    if (last && last.end <= this.editedFrom && this.editedFrom < end) this.closeHeading(source)
    const isTrailer =
      last && readAt - last.readAt < TRAILER_MS && (last.end > this.editedFrom || end <= this.editedFrom)
    const isRepeat = this.templates.has(withoutNumbers(text))
    if (this.templates.size < MOST.templates) this.templates.add(withoutNumbers(text))
    line.isNews = !isRepeat && !isTrailer
    this.news.hasNews ||= !isRepeat && end > this.restedTo
    if (isRepeat) this.noteRoutine(read)
    this.news.hasError ||= line.kind !== undefined
    this.news.hasVerdict ||= line.kind !== undefined && this.failsAlone([line], source)
    this.keep(line)
  }

  /** Ends every run that is open. `loss` has the ports that the job had at rest and now lacks. */
  settle(loss: PortLoss | undefined, end: number): void {
    const { results } = this
    for (const source of this.sources) this.closeHeading(source)
    const crash = results.all.findLast(({ outcome }) => outcome === 'crashed')
    const culprit = loss && (crash?.source ?? this.likeliestCulprit())
    for (const source of this.sources) {
      const lines = this.take(source, end)
      if (source === culprit && crash === undefined)
        this.close(source, 'program', 'crashed', lines, undefined, end)
      else this.closeWithoutResult(source, lines, source === culprit)
    }
    for (const result of results.all) {
      if (result.outcome === 'crashed' && result.source === culprit) result.loss = loss
      else if (result.loss) results.remove(result)
    }
  }

  private noteRoutine({ end }: Line): void {
    ;[this.hasRoutineLines, this.routineTo] = [true, end]
  }

  private addSource(tag: string): void {
    if (this.sources.size < MOST.sources) this.sources.add(tag)
  }

  private keep(line: PendingLine): void {
    if (this.pending.push(line) <= MOST.firstLines + MOST.lastLines) return
    this.pending.splice(this.pending[0]!.end <= this.restedTo ? 0 : MOST.firstLines, MOST.lastLines / 2)
  }

  /** Takes a source's lines out of those that are pending. A run that ends at `end` has none from an earlier rest. */
  private take(source: string, end: number): PendingLine[] {
    const { own = [], others = [] } = Object.groupBy(this.pending, (line) =>
      this.sourceOf(line) === source ? 'own' : 'others',
    )
    this.pending = others
    return own
      .filter((line) => line.end > this.restedTo || end <= this.restedTo)
      .map((line) => (source ? { ...line, text: line.rest } : line))
  }

  /** With no result line to go by. A running server may log a summary of its own, such as "2 errors". */
  private failsAlone(lines: PendingLine[], source: string): boolean {
    const isServing = this.isServer && this.results.of(source, 'program')?.outcome === 'passed'
    return lines.some(
      ({ rest, kind }, index) =>
        !(isServing && kind === 'summary') && saysFailure(rest, lines[index - 1]?.rest),
    )
  }

  private headingOf(source: string): { line: PendingLine; rule: ResultLine } | undefined {
    const end = this.ends.get(source)
    return end?.rule.isHeading ? end : undefined
  }

  private closeHeading(source: string): void {
    const heading = this.headingOf(source)
    if (heading === undefined) return
    const { line, rule } = heading
    const lines = this.take(source, line.end).filter(({ end }) => end >= line.end)
    this.ends.set(source, { line, rule: { ...rule, isHeading: undefined } })
    this.close(source, rule.tool, rule.outcome!, lines, lines[0], line.end)
  }

  private addResultLine(line: PendingLine, source: string, rule: ResultLine): void {
    this.closeHeading(source)
    const previous = this.ends.get(source)
    this.ends.set(source, { line, rule })
    this.templates.clear()
    this.news.hasNews = this.news.hasVerdict = true
    if (rule.isHeading) return this.keep(line)
    const own = { ...line, text: source ? line.rest : line.text }
    const lines = this.take(source, line.end)
    const texts = lines.map(({ rest }) => rest)
    const fails =
      rule.tool === 'tests'
        ? hasFailure([...texts, line.rest], false) || /^\s*FAIL/.test(line.rest)
        : this.failsAlone(lines, source) || (rule.mayFollowTraceback && endsWithTraceback(texts))
    if (rule.outcome === 'passed') {
      // Tools with no prefixes share a source, so these failures are another tool's.
      if (fails)
        this.pending.push(
          ...lines.map((one) => ({ ...one, text: source ? `${source} ${one.rest}` : one.text })),
        )
      return this.close(source, rule.tool, 'passed', [], own, line.end)
    }
    // A supervisor's line only repeats the result just above.
    const above = previous && this.results.of(source, previous.rule.tool)
    const isEcho =
      above && above.end > this.editedFrom === line.end > this.editedFrom && !lines.some(({ kind }) => kind)
    if (isEcho && rule.outcome === 'crashed' && isBad(above) && lines.length < 3) return
    const summary = lines.findLast(({ rest, kind }) => (fails ? kind === 'summary' : isPassingSummary(rest)))
    const outcome = rule.outcome === 'crashed' && summary && fails ? 'failed' : rule.outcome
    const isSummarised = rule.tool === 'tests' || rule.tool === 'program'
    this.close(
      source,
      rule.tool,
      outcome ?? (fails ? 'failed' : 'passed'),
      lines,
      (isSummarised && summary) || own,
      line.end,
    )
  }

  private closeWithoutResult(source: string, lines: PendingLine[], hasLostPorts: boolean): void {
    const { results } = this
    const last = lines.at(-1)
    if (last === undefined) return
    const summary = lines.findLast(({ rest, kind }) => kind === 'summary' || isPassingSummary(rest))
    if (this.failsAlone(lines, source) && !hasLostPorts)
      return this.close(source, 'program', 'failed', lines, summary, last.end)
    if (summary && isPassingSummary(summary.rest) && !this.isServer)
      return this.close(source, 'program', 'passed', [], summary, last.end)
    if (lines.every(({ readAt }) => readAt - (this.ends.get(source)?.line.readAt ?? -Infinity) < TRAILER_MS))
      return
    const [program, hasError] = [
      results.of(source, 'program'),
      lines.some(({ kind }) => kind === 'exception'),
    ]
    const isNews = lines.some(({ isNews }) => isNews)
    // A program that had stopped is running again, and a tool that gave no result has no pass to show.
    if (program && isBad(program) && isNews && !hasError && !hasLostPorts) results.remove(program)
    for (const result of [results.of(source, 'types'), results.of(source, 'tests')])
      if (result?.outcome === 'passed' && isNews && !this.isServer) result.outcome = 'unjudged'
    this.close(source, 'other', 'unjudged', hasError ? lines : [], last, last.end)
  }

  /** The source of the latest error, or else of the latest line from a program. */
  private likeliestCulprit(): string {
    const error = this.pending.findLast(({ kind, end }) => kind === 'exception' && end > this.restedTo)
    if (error) return this.sourceOf(error)
    const programs = this.results.all.filter(({ tool }) => tool === 'program').map(({ source }) => source)
    return (
      this.openSources.findLast((source) => programs.includes(source)) ??
      (programs.length === 1 ? programs[0]! : '')
    )
  }

  private close(
    source: string,
    tool: Result['tool'],
    outcome: Outcome,
    lines: Line[],
    line: Line | undefined,
    end: number,
  ): void {
    const problems = outcome === 'passed' ? [] : problemsIn(lines, line, outcome !== 'failed')
    // A failure that prints nothing else is still a problem.
    if (problems.length === 0 && isBad({ outcome }))
      problems.push({ name: '', cause: '', isTest: false, lines: [] })
    this.results.add(
      { source, tool, outcome, line, end, problems },
      end >= this.ownFrom && (line === undefined || end > this.ownFrom),
    )
  }
}
