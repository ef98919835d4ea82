// The harness keeps only the end of a foreground command's long output. If the first error was cut off, this
// notice follows the result with an excerpt.
import { createReadStream } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import { digestOfText, keyLineOf } from '../../catalog/excerpt.ts'
import { rowLine } from '../../catalog/rows.ts'
import { SHELL_KINDS } from '../../config/kinds.ts'
import { internalsOf } from '../../core/observe/types.ts'
import { commandOf, shellCallOf } from '../../harness/row/shell-calls.ts'
import type { Digest } from '../../logs/excerpt/digest.ts'
import type { LogLine } from '../../logs/lines.ts'
import type { Piece } from '../../logs/read/text.ts'
import { foregroundResult, hasPassed, type ForegroundResult } from '../../shell/foreground.ts'
import { maskText } from '../../text/secrets.ts'
import { unlessTooSlow, type Excerpts } from '../excerpts.ts'
import type { Host, ToolCall, ToolResult } from '../host.ts'
import type { Reruns, Run } from '../reruns.ts'
import { INDENT, labelOf, type Entry } from '../wording.ts'
import { listNotice, type Topic } from './message.ts'
import type { Outboxes } from './outboxes.ts'

/** Short, because the command's result is held back while its output is read. */
const LONGEST_READ_MS = 5000
/** Enough characters to recognise a line, and fewer than a long line is truncated to. */
const COMPARED_LENGTH = 100

interface Failed {
  command: string
  digest: Digest
  /** The numbers of the lines shown to the model. Only lines that give a failure's cause matter here. */
  quoted: Set<number>
}

/** Yields stdout and then stderr, as in the result. A truncated stream is read in full from `spillPath`. */
async function* piecesOf({ stdout, stderr }: ForegroundResult): AsyncGenerator<Piece> {
  for (const { text, truncated, spillPath } of [stdout, stderr]) {
    if (truncated && spillPath === undefined) yield {}
    yield* truncated && spillPath ? (createReadStream(spillPath, 'utf8') as AsyncIterable<string>) : [text]
    if (text !== '' && !text.endsWith('\n')) yield '\n'
  }
}

const CUT_RESULTS: Topic<Failed> = {
  name: 'cut results',
  word(all, { maxBytes }) {
    const given = new Map<Failed, LogLine[]>()
    const entries = all.map((failed): Entry => {
      const { command, digest } = failed
      function lines(room: number): string[] {
        const excerpt = digest.excerpt(room, INDENT)
        given.set(failed, excerpt.lines)
        return [excerpt.text].filter(Boolean)
      }
      return {
        heading: `From the whole output of ${labelOf(command)}, by line number:`,
        lines,
        mostBytes: digest.maxBytes,
      }
    })
    const lead = ['The first error was cut from the result of your command.']
    const row = all.map(({ command, digest }) => rowLine(`${labelOf(command)} · ${keyLineOf(digest)}`, true))
    return {
      notice: listNotice({ lead, row }, entries, maxBytes),
      onRecorded() {
        for (const [{ quoted }, lines] of given) for (const { number } of lines) quoted.add(number)
      },
    }
  },
}

export function noticeCutResults(host: Host, outboxes: Outboxes, excerpts: Excerpts, reruns: Reruns): void {
  /** By call id. The output is read while the result can still be held back, before its text is truncated. */
  const prepared = new WeakMap<ToolCall['agent'], Map<string, Failed>>()
  const masksSecrets = (): boolean => internalsOf(host.monitor).masksSecrets()

  async function prepare(call: ToolCall, { value }: ToolResult): Promise<void> {
    const { agent, callId, signal } = call
    const [output, maxBytes] = [foregroundResult.safeParse(value).data, excerpts.maxBytes]
    if (output === undefined || maxBytes === false) return
    const text = commandOf(call, host.monitor)
    const command = { owner: agent.id, folder: shellCallOf(call, host.describeOwner).folder, text }
    if (hasPassed(text, call.name, output)) return reruns.notePass(command)
    if ((output.stdout.text + output.stderr.text).trim() === '') return
    const quoted = new Set<number>()
    const run: Run = { seen: { hasQuoted: ({ number }) => quoted.has(number) } }
    const read = (signal: AbortSignal): Promise<Digest> =>
      reruns.digestOf(reruns.noteFailure(command, run), signal, (options) =>
        digestOfText(piecesOf(output), { ...options, maxBytes }, masksSecrets()),
      )
    const digest = await unlessTooSlow(read, signal, LONGEST_READ_MS)
    const own = prepared.get(agent) ?? prepared.set(agent, new Map()).get(agent)!
    if (digest) own.set(callId, { command: text, digest, quoted })
  }

  // A Code Mode program gets the result whole and decides what the model reads, so its calls are skipped.
  host.beforeToolResult((call, result) =>
    SHELL_KINDS.includes(call.name) && !call.parent ? prepare(call, result) : undefined,
  )
  host.onToolResult(({ agent, callId }, { isError, content }) => {
    const failed = prepared.get(agent)?.get(callId)
    if (!prepared.get(agent)?.delete(callId) || failed === undefined || isError) return
    const plain = stripVTControlCharacters(content.map(({ text }) => text).join('\n'))
    const shown = masksSecrets() ? maskText(plain) : plain
    const isShown = ({ text }: LogLine): boolean => shown.includes(text.trim().slice(0, COMPARED_LENGTH))
    const { record, firstFailure } = failed.digest
    for (const { causeLine } of record?.failures.values() ?? [])
      if (isShown(causeLine)) failed.quoted.add(causeLine.number)
    if (!firstFailure.every(isShown)) outboxes.of(agent).add(CUT_RESULTS, callId, failed)
  })
}
