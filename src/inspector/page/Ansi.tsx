import Anser from 'anser'
import type { VNode } from 'preact'
import { printableLines } from './format.ts'

/* eslint-disable no-control-regex */
/** Only colour sequences are interpreted. The others are hidden from the parser, and shown as text. */
const OTHER_ESCAPE = /\x1b(?!\[[\d;]*m)/g
/** Compilers and grep follow each colour with one, and it means nothing here. */
const ERASE_TO_LINE_END = /\x1b\[0?K/g
const UNFINISHED = /(\x1b(\[[\d;]{0,64})?|\r)$/
/* eslint-enable no-control-regex */

/** The parser colours only what follows a sequence, so each text starts with one that changes nothing. */
const NO_CHANGE = '\x1b[55m'

/** The sixteen named colours follow the theme. */
function cssColour(name: string | null, trueColour: string | null): string | undefined {
  if (!name) return undefined
  if (name === 'ansi-truecolor') return `rgb(${trueColour})`
  const index = /^ansi-palette-(\d+)$/.exec(name)?.[1]
  return index
    ? `rgb(${Anser.ansiToJson(`\x1b[38;5;${index}mx`).at(-1)!.fg})`
    : `var(--${name.replace('bright-', '')})`
}

/** On a background the text keeps the theme's colour and the background is a tint, so both themes can read it. */
function styleOf({
  fg,
  bg,
  fg_truecolor,
  bg_truecolor,
}: Anser.AnserJsonEntry): Record<string, string | undefined> {
  if (!bg) return { color: cssColour(fg, fg_truecolor) }
  return { background: `color-mix(in srgb, ${cssColour(bg, bg_truecolor)} 35%, transparent)` }
}

/** One channel's output as spans. A colour, or half a sequence, carries over from one text to the next. */
export class Painter {
  private readonly parser = new Anser()
  private held = ''

  paint(text: string, isLast = false): VNode[] {
    const whole = this.held + text
    this.held = isLast ? '' : (UNFINISHED.exec(whole)?.[0] ?? '')
    const safe = whole
      .slice(0, whole.length - this.held.length)
      .replace(ERASE_TO_LINE_END, '')
      .replace(OTHER_ESCAPE, printableLines)
    return this.parser.ansiToJson(NO_CHANGE + safe, { use_classes: true, remove_empty: true }).map((part) => (
      <span
        class={part.decorations.map((decoration) => `ansi-${decoration}`).join(' ')}
        style={styleOf(part)}
      >
        {printableLines(part.content)}
      </span>
    ))
  }
}
