// Whether a run has checked again what failed before. Some tools run only a part, as Vite does for one module, and
// a job may have several copies of one tool with no prefixes, of which only one has run.
import type { Problem } from '../../logs/excerpt/problems.ts'

const MOST = { edits: 20, editLength: 4000 }

/** With its folder, if the line gives one. */
const FILE = /(?:[\w@.-]{1,80}\/)?[\w@.-]{1,80}\.[a-z]{1,6}(?=[:(]\d|["' \]]|$)/g

const withSlashes = (text: string): string => text.replaceAll('\\', '/')

/** `failedAt` is the offset at which the run that had the problem ended. */
export type Covers = (problem: Problem, failedAt: number) => boolean

export class Coverage {
  /** Each with its file or its command, and where the output stood as it began. */
  private readonly edits: { from: number; text: string }[] = []
  /** By tool, how many results came before the job's first rest or edit, and how many since the latest edit. */
  private readonly copies = new Map<string, number>()
  private readonly runs = new Map<string, number>()
  private isCounting = true

  get hasCopies(): boolean {
    return [...this.copies.values()].some((count) => count > 1)
  }

  noteRest(): void {
    this.isCounting = false
  }

  noteEdit(from: number, text: string): void {
    const edit = { from, text: withSlashes(text.slice(0, MOST.editLength)) }
    this.edits.splice(0, this.edits.push(edit) - MOST.edits)
    this.isCounting = false
    this.runs.clear()
  }

  /** Nothing for a run that stands for all of its tool's work. `output` is what the run printed. */
  noteRun(tool: string, output: string[], isPartial: boolean): Covers | undefined {
    const counts = this.isCounting ? this.copies : this.runs
    counts.set(tool, (counts.get(tool) ?? 0) + 1)
    const copies = this.copies.get(tool) ?? 1
    if (!isPartial && copies < 2) return undefined
    const haveAllRun = !isPartial && (this.runs.get(tool) ?? 0) >= copies
    return ({ name, kind, lines }, failedAt) => {
      const laterEdits = this.edits.filter(({ from }) => from >= failedAt).map(({ text }) => text)
      const files = lines.flatMap(({ text }) => withSlashes(text).match(FILE) ?? [])
      const texts = [...laterEdits, ...output.map(withSlashes)]
      const names = kind === 'test' ? [name, ...files] : files
      return (
        (haveAllRun && laterEdits.length > 0) || names.some((one) => texts.some((text) => text.includes(one)))
      )
    }
  }
}
