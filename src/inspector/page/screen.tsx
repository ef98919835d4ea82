import type { VNode } from 'preact'
import { TAIL_BYTES, type Passage } from '../protocol.ts'
import { Painter } from './Ansi.tsx'

const BLOCK_LENGTH = 4096
const BLOCK_OF_LINES = new RegExp(`[^]{1,${BLOCK_LENGTH}}[^\\n]{0,${BLOCK_LENGTH}}\\n?`, 'gu')
const MOST_BLOCKS = 1000

interface Block {
  key: number
  channel: string | undefined
  continues: boolean
  spans: VNode[]
  length: number
  endsLine: boolean
  view: VNode
}

const Gap = (): VNode => <div class="gap">output dropped here</div>

/** The tail of a job's output, in blocks, so that new output renders only the last of them again. */
export class Screen {
  private readonly painters = new Map<string | undefined, Painter>()
  private readonly blocks: Block[] = []
  private length = 0
  private keys = 0
  private overflowed = false

  get views(): VNode[] {
    return [...(this.overflowed ? [<Gap key="top" />] : []), ...this.blocks.map(({ view }) => view)]
  }

  add({ text, channel, gapBefore }: Omit<Passage, 'channel'> & { channel?: string }): void {
    if (gapBefore) this.open('gap', false).view = <Gap key={this.keys} />
    if (text === '') return
    if (!this.painters.has(channel)) this.painters.set(channel, new Painter())
    for (const [lines] of text.matchAll(BLOCK_OF_LINES)) this.append(lines, channel, false)
    while (this.length > TAIL_BYTES + 4 * BLOCK_LENGTH || this.blocks.length > MOST_BLOCKS) {
      this.length -= this.blocks.shift()!.length
      this.overflowed = true
    }
  }

  /** Shows what was held back in case more of it came. */
  end(): void {
    for (const channel of this.painters.keys()) this.append('', channel, true)
  }

  private append(text: string, channel: string | undefined, isLast: boolean): void {
    const spans = this.painters.get(channel)!.paint(text, isLast)
    if (spans.length === 0) return
    const last = this.blocks.at(-1)
    const continues = last !== undefined && last.channel === channel
    const hasRoom = continues && last.length < BLOCK_LENGTH * (last.endsLine ? 1 : 4)
    const block = hasRoom ? last : this.open(channel, continues)
    block.spans = [...block.spans, ...spans]
    block.length += text.length
    block.endsLine = text.endsWith('\n')
    block.view = (
      <pre key={block.key} class={`passage ${block.continues ? 'continued' : ''}`} data-channel={channel}>
        {block.spans}
      </pre>
    )
    this.length += text.length
  }

  private open(channel: string | undefined, continues: boolean): Block {
    const block = { key: ++this.keys, channel, continues, spans: [], length: 0, endsLine: true, view: <></> }
    this.blocks.push(block)
    return block
  }
}
