import Anser from 'anser'
import type { ComponentChildren } from 'preact'
import { asPlainText } from '../../../text/pattern.ts'

/** Anser would show a sequence that has colons as text, so it is dropped. */
// eslint-disable-next-line no-control-regex -- they are the subject
const WITH_COLONS = /\x1b\[[\d;]*:[\d;:]*m/g

/** A line in its colours, with the words marked even where they span several. */
export function styledText(text: string, words: string): ComponentChildren {
  const runs = Anser.ansiToJson(text.replace(WITH_COLONS, ''), { remove_empty: true })
  // An empty row would be left out of a copy.
  if (runs.length === 0) return <br />
  const plain = runs.map(({ content }) => content).join('')
  const matches = words ? [...plain.matchAll(new RegExp(asPlainText(words), 'gi'))] : []
  const edges = [0, ...matches.flatMap(({ index }) => [index, index + words.length]), plain.length]
  let end = 0
  return runs.map(({ content, fg, bg, decorations }) => {
    const start = end
    end += content.length
    const parts = edges.slice(1).map((edge, index) => {
      const part = plain.slice(Math.max(start, edges[index]!), Math.min(end, edge))
      return part === '' ? null : index % 2 ? <mark>{part}</mark> : part
    })
    if (!fg && !bg && decorations.length === 0) return parts
    const style = { '--ink': fg && `rgb(${fg})`, '--paper': bg && `rgb(${bg})` }
    return (
      <span class={[fg && 'ink', bg && 'paper', ...decorations].filter(Boolean).join(' ')} style={style}>
        {parts}
      </span>
    )
  })
}
