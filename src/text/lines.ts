// A program's output as lines that a person can read, and that cannot command a terminal.
/* eslint-disable no-control-regex -- they are the subject */
import { stripVTControlCharacters } from 'node:util'
import { printable } from './terminal.ts'

/** A longer line is given in pieces. */
const LONGEST_LINE = 1024 * 1024

const COLOUR = /(\x1b\[[\d;:]*m)/
/** A title, a link or a clipboard write, whose text may have any character. */
const COMMAND_STRING = /\x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)/g
const TO_LINE_START = /\r|\x1b\[[01]?G/

export const COLOURS_OFF = '\x1b[0m'

/** Plain text and colours in turn. Any other sequence is dropped, and a stray control is written out. */
function partsOf(frame: string): string[] {
  return frame
    .replace(COMMAND_STRING, '')
    .split(COLOUR)
    .map((part, index) =>
      index % 2 ? part : stripVTControlCharacters(part).split('\t').map(printable).join('\t'),
    )
}

const isPlain = (text: string): boolean => /^[ -~\t]*$/.test(text)

const textIn = (parts: string[]): string => parts.filter((_, index) => index % 2 === 0).join('')

/** Of output in which the cursor does not move. */
export const plainOf = (run: string): string => (isPlain(run) ? run : textIn(partsOf(run)))

export interface Shown {
  plain: string
  coloured: string
}

/** Of a line that was redrawn, the last frame that has a match for `wanted`, or else the first. */
export function shown(line: string, wanted = /\S/): Shown {
  if (isPlain(line)) return { plain: line, coloured: line }
  const frames = line.split(TO_LINE_START)
  for (;;) {
    const parts = partsOf(frames.pop()!)
    const plain = textIn(parts)
    if ((plain !== '' && wanted.test(plain)) || frames.length === 0)
      return { plain, coloured: parts.join('') }
  }
}

export interface Line {
  text: string
  /** If not, it is a piece of a very long one. */
  isEnded: boolean
}

export class LineSplitter {
  /** The line that has begun. */
  rest = ''

  add(text: string): Line[] {
    const texts = text.split('\n')
    texts[0] = this.rest + texts[0]
    this.rest = texts.pop()!
    const lines = texts.map((text) => ({ text, isEnded: true }))
    return this.rest.length > LONGEST_LINE ? [...lines, this.cut()] : lines
  }

  /** Between two frames, if it has any. */
  private cut(): Line {
    const text = this.takeRest()
    const at = text.lastIndexOf('\r')
    if (at <= 0) return { text, isEnded: false }
    this.rest = text.slice(at)
    return { text: text.slice(0, at), isEnded: true }
  }

  takeRest(): string {
    const { rest } = this
    this.rest = ''
    return rest
  }
}
