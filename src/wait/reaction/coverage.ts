// Decides whether a run has rechecked what failed before. Some tools recheck only a part, as Vite does with
// one module. A job may also run several copies of a tool with no prefixes, and only one copy may have run
// again.
import type { Problem } from '../../logs/excerpt/problems.ts'

const MOST = { edits: 20, editLength: 4000 }

/** Matches a file name, with its parent folder if the line gives one. */
const FILE = /(?:[\w@.-]{1,80}\/)?[\w@.-]{1,80}\.[a-z]{1,6}(?=[:(]\d|["' \]]|$)/g

const withSlashes = (text: string): string => text.replaceAll('\\', '/')

/** Whether a run has rechecked the problem. `failedAt` is the offset at which the failing run ended. */
export type Covers = (problem: Problem, failedAt: number) => boolean

export class Coverage {
  /** The latest edits, each with the output's offset when it began, and its file paths or command. */
  private readonly edits: { from: number; text: string }[] = []
  /**
   * By tool, `copies` counts the results before the job's first rest or edit, and `runs` counts the results
   * since the latest edit.
   */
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

  /** Returns undefined if the run rechecked all of its tool's work. `output` is what the run printed. */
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
