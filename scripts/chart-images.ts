// The manual's pictures of the charts, drawn by the page's own component.
import { build } from 'esbuild'
import { DRAWINGS } from './build/layout.ts'

/** A picture has its own background, since it cannot know the reader's theme. */
const STYLE = `
svg { background: #fff; font: 12px system-ui, sans-serif }
text { dominant-baseline: central; fill: #1a1f29 }
rect { fill: #fff; stroke: #606a7b }
polyline { fill: none; stroke: #606a7b }
marker, .start { fill: #606a7b; stroke: #606a7b }
.group { fill: #f5f6f8; stroke-dasharray: 4 3 }
.arrow text { font: 11px ui-monospace, Menlo, Consolas, monospace }
.state text { text-anchor: middle }
`

const SCALE = 1.4

const RENDERER = `
  import { h } from 'preact'
  import { render } from 'preact-render-to-string'
  import { Chart } from './src/inspector/page/Chart.tsx'
  export default (name) => render(h(Chart, { name, moves: [] }))`

/** By the chart's name. */
export async function chartImages(): Promise<[name: string, svg: string][]> {
  const { outputFiles } = await build({
    stdin: { contents: RENDERER, resolveDir: '.' },
    define: { DRAWINGS: JSON.stringify(DRAWINGS) },
    ...{ bundle: true, format: 'esm', write: false },
  })
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0]!.text)}`
  const { default: render } = (await import(url)) as { default: (name: string) => string }
  return Object.entries(DRAWINGS).map(([name, { width, height }]) => {
    const size = `viewBox="-4 -4 ${width + 8} ${height + 8}" width="${Math.round(SCALE * width)}"`
    const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><style>${STYLE}</style>`
    const body = render(name).replace(/^<svg[^>]*>/, '')
    return [name, `${head}${body.replace(/<g /g, '\n$&')}\n`]
  })
}
