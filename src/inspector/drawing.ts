/** Of an arrow's label. A loop has a line for each of its events. */
export const LINE_HEIGHT = 10

export interface Point {
  x: number
  y: number
}

/** A chart as laid out at build time. A state's point is its centre. */
export interface Drawing {
  width: number
  height: number
  initial: string
  states: (Point & { name: string; description: string; isFinal: boolean; width: number; height: number })[]
  arrows: { from: string; to: string; events: string[]; label: Point; points: Point[] }[]
}
