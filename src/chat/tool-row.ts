// The chat's row for a call of one of our tools. It opens on all that the model sent and got.
import { printable } from '../text/terminal.ts'
import type { CallWords, OutcomeLine } from './calls.ts'
import { BLOCK, COLORS, ROW, type Create } from './host.ts'

const MOST_LINES = 5

/** On newer harnesses a call has no `argsRaw` while the model writes it. `call` is null until it has loaded. */
interface Call {
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: { text?: string }[]
  isError?: boolean
  error?: { code: string }
}

export interface ToolProps {
  block: Call
  inspect?: () => void
}

function requestOf(words: CallWords, args: string | undefined): string {
  try {
    return args === undefined ? '' : words.request(JSON.parse(args || '{}'))
  } catch {
    return args!
  }
}

function outcomeOf(words: CallWords, { isError, error }: Call, answer: string | undefined): OutcomeLine[] {
  if (answer === undefined) return [{ text: 'in progress…', isFailure: false }]
  if (error?.code === 'interrupted' || (isError && answer.endsWith(' aborted')))
    return [{ text: 'interrupted', isFailure: false }]
  if (isError) return [{ text: answer.split('\n')[0] || 'the call failed', isFailure: true }]
  // Failures first, so that none is among the lines left out.
  const lines = words.outcome(answer).toSorted((a, b) => Number(b.isFailure) - Number(a.isFailure))
  if (lines.length <= MOST_LINES) return lines
  return [...lines.slice(0, MOST_LINES), { text: `and ${lines.length - MOST_LINES} more`, isFailure: false }]
}

const INDENTED = { marginLeft: 22 }

export function toolRow(h: Create, words: CallWords, { block, inspect }: ToolProps): unknown {
  const args = block.call?.argsRaw ?? block.argsRaw
  const answer = block.content?.map(({ text = '' }) => text).join('\n')
  const lineOf = ({ text, isFailure }: OutcomeLine): unknown =>
    h('div', { style: { ...INDENTED, color: isFailure ? COLORS.error : COLORS.muted } }, printable(text))
  const button = {
    ...INDENTED,
    padding: 0,
    border: 0,
    background: 'none',
    color: 'inherit',
    cursor: 'pointer',
  }
  return h(
    'details',
    { style: { ...ROW, overflowWrap: 'anywhere' } },
    h(
      'summary',
      { style: { cursor: 'pointer' } },
      h('span', { style: { margin: '0 12px 0 7px', color: COLORS.secondary } }, `${words.title} `),
      printable(requestOf(words, args)),
      ...outcomeOf(words, block, answer).map(lineOf),
    ),
    ...[args, answer].map((text) => text && h('pre', { style: { ...BLOCK, ...INDENTED } }, text)),
    inspect && h('button', { type: 'button', style: button, onClick: inspect }, 'Inspect'),
  )
}
