// The lines with which watchers and servers end a run, and the lines that say nothing of one.
import { isPass, markerOf } from '../../logs/excerpt/kinds.ts'
import { anyOf } from '../../text/pattern.ts'

/** Only a tool's own later run replaces its result, so a type check that passes cannot hide a crash. */
export type Tool = 'types' | 'tests' | 'build' | 'program'

export interface ResultLine {
  tool: Tool
  /** Without one, the lines of the run decide. */
  outcome?: 'passed' | 'failed' | 'crashed'
  /** The details follow the line. */
  isHeading?: true
  /** A test may print the same, from a program that it runs. */
  mayBeFromTest?: true
  /** Flask prints the line even if the app could not be loaded, straight after the traceback. */
  mayFollowTraceback?: true
}

const COUNT = /\bFound (\d+) errors?(?:\. Watching|\.$| and \d+ warning)|^(\d+) errors?, \d+ warnings?, /i

const READY = anyOf(
  'i',
  /(?<!not |longer |stopped )\blistening\b|\bready in \d|\bstartup complete|application successfully started/,
  /\b(?:running|serving|started|ready|server)\b.{0,40}(?:https?:\/\/\S{1,60}:\d|\bport:? ?\d|\b(?:on|at) \S{0,40}(?<![\d-])\d{4,5}\b(?!-))/,
)

const RULES: [RegExp, ResultLine][] = [
  [
    anyOf(
      '',
      /^Ran all test suites|^No tests found|^\s*(?:PASS|FAIL) .{0,20}Wa(?:it|tch)ing for file changes/,
      /^=+ .{0,200}\b(?:passed|failed|errors?)\b.{0,100} in [\d.]+s|\[mocha\] waiting for changes/,
    ),
    { tool: 'tests' },
  ],
  [/\bcompiled with \d+ errors?/i, { tool: 'build', outcome: 'failed' }],
  [
    /^\W*(?:Build failed with|Failed to compile)|bundle generation failed|\[vite\].{0,12}(?:Internal server|Pre-transform) error/,
    { tool: 'build', outcome: 'failed', isHeading: true },
  ],
  [
    /\bcompiled (?:successfully|with \d+ warning)|✓ Compiled |^\W*built in \d|bundle generation complete|\[vite\].{0,12}(?:page reload|hmr update)/i,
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
  [/^ \* Debugger is active!/, { tool: 'program', mayFollowTraceback: true }],
]

/** `text` has no task runner's prefix. */
export function resultLineOf(text: string): ResultLine | undefined {
  const count = COUNT.exec(text)
  if (count) return { tool: 'types', outcome: Number(count[1] ?? count[2]) > 0 ? 'failed' : 'passed' }
  const known = RULES.find(([pattern]) => pattern.test(text))?.[1]
  if (known || !READY.test(text) || markerOf(text) || isPass({ text }) || /^\s{4}/.test(text)) return known
  return { tool: 'program', outcome: 'passed', mayBeFromTest: true }
}

/** A server's line about a request, whatever its status. */
export const isRequest = (text: string): boolean =>
  /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b(?: {1,9}"?|",.{0,200}"|.{0,12}=)\//.test(text)

/** What a test runner prints below its result. */
export const isKeyHelp = (text: string): boolean => /^\W*(?:press \w+ to |Watch Usage)/i.test(text)

/** Shows a watcher where its processes do not, as on Windows. */
export const saysItWatches = (text: string): boolean =>
  /\bwa(?:it|tch)(?:ing)? (?:for (?:file )?changes|path|mode)|\breloader\b|Restarting with \w|\[(?:tsx|vite)\] /i.test(
    text,
  )

/** As `concurrently`, Compose, Turborepo and pnpm put before each line: `[api]`, `api-1 |`, `@shop/api:dev:`. */
const TAG =
  /^(?:\[(?!nodemon|watch|vite|\d+:\d|info|warn|error|debug)[^\]\s]{1,40}\]|[a-z][\w.-]{0,60} {1,30}\||(?:@?[a-z][\w/.-]{0,60}:|[\w.-]{1,40}\/[\w/.-]{1,60} )[a-z][\w:-]{0,30}:)(?: |$)/i

/** What may be a task runner's prefix, and the rest of the line. */
export function splitTag(line: string): { tag: string; rest: string } {
  const prefix = TAG.exec(line)?.[0] ?? ''
  return { tag: prefix.replace(/[\s|:]+$/, ''), rest: line.slice(prefix.length) }
}
