import { styleText } from 'node:util'

export { setTimeout as sleep } from 'node:timers/promises'

/** In colour although the output is a pipe, as a build tool is when told to. */
export const paint = (style, text) => styleText(style, text, { validateStream: false })
