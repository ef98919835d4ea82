// Recognises the lines with which watchers and servers end a run, and the lines that say nothing about a run.
import { isPass, markerOf } from '../../logs/excerpt/kinds.ts'
import { anyOf } from '../../text/pattern.ts'

/** Only a tool's own later run replaces its result, so a type check that passes cannot hide a crash. */
export type Tool = 'types' | 'tests' | 'build' | 'program'

export interface ResultLine {
  tool: Tool
  /** If undefined, the run's other lines decide the outcome. */
  outcome?: 'passed' | 'failed' | 'crashed'
  /** The details follow the line. */
  isHeading?: true
  /** Nothing of the same run follows the line, so the next line begins another. */
  isLast?: true
  /** The run may not have rechecked what failed before. */
  isPartial?: true
  /** A program that a test runs may print the same line. */
  mayBeFromTest?: true
  /** For a heading after which a good run prints nothing: the pass to report if no traceback follows. */
  unlessTraceback?: string
  /** The tool prints nothing until its run is over. */
  startsSilently?: true
}

const COUNT = /\bFound (\d+) errors?(?:\. Watching|\.?$| and \d+ warning)|^(\d+) errors?, \d+ warnings?, /i

const READY = anyOf(
  'i',
  /(?<!not |longer |stopped )\blistening\b|\bready in \d|\bstartup complete|application successfully started/,
  /\b(?:running|serving|started|ready|server)\b.{0,40}(?:https?:\/\/\S{1,60}:\d|\bport:? ?\d|\b(?:on|at) \S{0,40}(?<![\d-])\d{4,5}\b(?!-))/,
)

/** A crash report quotes the source line that threw, which may be the code that prints the ready line. */
const SOURCE_CODE = /^\s{4}|\w\(['"`]|\) ?=>/

const RULES: [RegExp, ResultLine][] = [
  [/^Ran all test suites|^No tests found/, { tool: 'tests', startsSilently: true }],
  [
    /^\s*(?:PASS|FAIL) .{0,20}Wa(?:it|tch)ing for file changes|\[mocha\] waiting for changes/,
    { tool: 'tests', isLast: true },
  ],
  [/^=+ .{0,200}\b(?:passed|failed|errors?)\b.{0,100} in [\d.]+s/, { tool: 'tests' }],
  [/^Test removed\.\.\./, { tool: 'tests', outcome: 'passed', isPartial: true }],
  [/\[vite\].{0,12}(?:page reload|hmr update)/, { tool: 'build', outcome: 'passed', isPartial: true }],
  [/\bcompiled with \d+ errors?|\[vite\] server restart failed/i, { tool: 'build', outcome: 'failed' }],
  [
    /^\W*(?:Build failed with|Failed to compile)|bundle generation failed|\[vite\].{0,12}(?:Internal server|Pre-transform) error/,
    { tool: 'build', outcome: 'failed', isHeading: true },
  ],
  [
    /\bcompiled (?:successfully|with \d+ warning)|✓ Compiled |^\W*built in \d|bundle generation complete|\[vite\] server restarted/i,
    { tool: 'build', outcome: 'passed' },
  ],
  [/^\[watch\] build finished|^created .{1,200} in [\d.]+m?s$/, { tool: 'build' }],
  [/^(?:Node\.js|Bun) v\d/, { tool: 'program', outcome: 'crashed', mayBeFromTest: true }],
  [
    /^\[nodemon\] app crashed|^Failed running |^\[Finished running\. Exit status: [1-9]/,
    { tool: 'program', outcome: 'crashed' },
  ],
  [
    /^Process SpawnProcess-\d+:|^Exception in thread (?:django-main-thread|"main")|^panic: |^APPLICATION FAILED TO START/,
    { tool: 'program', outcome: 'crashed', isHeading: true, mayBeFromTest: true },
  ],
  [/Application startup failed/, { tool: 'program', outcome: 'crashed', mayBeFromTest: true }],
  [/^\[nodemon\] clean exit|^Completed running |^\[Finished running/, { tool: 'program' }],
  // Flask keeps its port even if the app could not be loaded.
  [/^ \* Restarting with \w/, { tool: 'program', isHeading: true, unlessTraceback: 'loaded with no error' }],
]

/** `text` must not include a task runner's prefix. */
export function resultLineOf(text: string): ResultLine | undefined {
  const count = COUNT.exec(text)
  if (count)
    return { tool: 'types', isLast: true, outcome: Number(count[1] ?? count[2]) > 0 ? 'failed' : 'passed' }
  const known = RULES.find(([pattern]) => pattern.test(text))?.[1]
  if (known || !READY.test(text) || markerOf(text) || isPass({ text }) || SOURCE_CODE.test(text)) return known
  return { tool: 'program', outcome: 'passed', mayBeFromTest: true }
}

const REQUEST = /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b(?: {1,9}"?|",.{0,200}"|.{0,12}=)\//

/** Matches a server's log line for a request of any status, but not a test or error named after one. */
export const isRequest = (text: string): boolean =>
  REQUEST.test(text) && !/^\W*(?:[✕×●]|FAIL|\d+\) )|Error\b/.test(text)

/** Node's test runner reruns only the files that a change affects, and its summary counts only those. */
export const isPartialSummary = (text: string): boolean => /^[#ℹ] fail \d/.test(text)

/** Package managers print the script that they run. */
export const isScriptHeader = (text: string): boolean => /^(?:[>$]|npm notice run) (?! *\d+ ?\|)/.test(text)

/** Whether a line announces a restart, which shows that a crash came from a new change, not the last edit. */
export const mentionsRestart = (texts: string[]): boolean =>
  texts.some((text) => /\bre(?:start|runn|load)ing\b/i.test(text))

/** Matches the help on keys that a test runner prints below its result. */
export const isKeyHelp = (text: string): boolean => /^\W*(?:press \w+ to |Watch Usage)/i.test(text)

/** Recognises a watcher by its output, for when its processes do not show that or cannot be sampled. */
export const saysItWatches = (text: string): boolean =>
  /\bwa(?:it|tch)(?:ing)? (?:for (?:file )?changes|path|mode)|\breloader\b|\bfile change|Restarting with \w|\[(?:tsx|vite)\] /i.test(
    text,
  )

const LONGEST_DELAY_MS = 10_000

/** How long a watcher waits after a change, according to its command, such as `nodemon --delay 2`. */
export function delayIn(command: string): number | undefined {
  const [, amount, unit] =
    /\b(?:nodemon|watch)\b.{0,200}\s--delay[ =](\d+(?:\.\d+)?)(ms)?/.exec(command) ?? []
  return amount ? Math.min(Number(amount) * (unit ? 1 : 1000), LONGEST_DELAY_MS) : undefined
}
