import { styleText } from 'node:util'

export const scene = (title: string): void => console.log(`\n${styleText('bold', title)}`)

export function show(speaker: string, text: string): void {
  console.log(`  ${styleText('dim', speaker.padEnd(7))}${text.replaceAll('\n', `\n${' '.repeat(9)}`)}`)
}
