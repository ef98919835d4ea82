import type { ITheme } from '@xterm/xterm'
import type { Theme } from '../theme.ts'

const NAMES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White']

/** The terminal cannot read the page's variables, so these repeat them. */
function paletteOf(background: string, foreground: string, selection: string, colours: string): ITheme {
  const named = colours.split(' ').flatMap((colour, index): [string, string][] => [
    [NAMES[index]!.toLowerCase(), colour],
    [`bright${NAMES[index]}`, colour],
  ])
  return {
    ...Object.fromEntries(named),
    background,
    foreground,
    cursor: background,
    selectionBackground: selection,
    selectionInactiveBackground: selection,
  }
}

export const PALETTES: Record<Theme, ITheme> = {
  light: paletteOf(
    '#fafbfc',
    '#1a1f29',
    '#b5d2ff',
    '#606a7b #c92a35 #15793f #9a5d00 #1f62d9 #7a45d1 #087985 #e4e8ef',
  ),
  dark: paletteOf(
    '#0b0d12',
    '#e4e8ef',
    '#2d4f80',
    '#606a7b #ff7479 #4fcb82 #eab24a #62a3ff #b797ff #56d4dd #e4e8ef',
  ),
}
