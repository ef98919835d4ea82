// A terminal for reading a log in. It takes no input, and output can only draw text in it.
import { Unicode11Addon } from '@xterm/addon-unicode11'
import { Terminal } from '@xterm/xterm'
import type { Theme } from '../theme.ts'
import { PALETTES } from './palettes.ts'

/**
 * Colours, erasing, and moves from where the cursor is. Any other sequence is dropped: one could wipe the log,
 * switch to a second screen, take the mouse, or repeat a character a billion times.
 */
const HEEDED = 'mKJABCDEFGsuXP@'
const FINALS = Array.from({ length: 63 }, (_, index) => String.fromCharCode(0x40 + index))
const LINK = 8

function confine({ parser }: Terminal): void {
  const drop = (): boolean => true
  for (const final of FINALS) {
    if (!HEEDED.includes(final)) parser.registerCsiHandler({ final }, drop)
    parser.registerCsiHandler({ prefix: '?', final }, drop)
  }
  // Only what is below the cursor may be erased.
  parser.registerCsiHandler({ final: 'J' }, ([extent]) => extent !== 0)
  // A full reset, and the test pattern.
  parser.registerEscHandler({ final: 'c' }, drop)
  parser.registerEscHandler({ intermediates: '#', final: '8' }, drop)
  parser.registerOscHandler(LINK, drop)
}

export function openTerminal(element: HTMLElement, theme: Theme, scrollback: number): Terminal {
  const terminal = new Terminal({
    scrollback,
    theme: PALETTES[theme],
    fontFamily: getComputedStyle(element).fontFamily,
    fontSize: 12,
    lineHeight: 1.15,
    minimumContrastRatio: 4.5,
    convertEol: true,
    disableStdin: true,
    cursorStyle: 'bar',
    cursorInactiveStyle: 'none',
    logLevel: 'off',
    allowProposedApi: true,
  })
  // Or an emoji would take one cell.
  terminal.loadAddon(new Unicode11Addon())
  terminal.unicode.activeVersion = '11'
  confine(terminal)
  // Every key is the browser's or the page's.
  terminal.attachCustomKeyEventHandler(() => false)
  terminal.open(element)
  terminal.textarea!.ariaLabel = 'Output'
  element.querySelector('.xterm-rows')!.ariaHidden = null
  return terminal
}
