export type Point = [x: number, y: number]

export type Box = [left: number, top: number, width: number, height: number]

export interface DrawnArrow {
  /** Several, if it leaves from the box around them. */
  from: string[]
  to: string
  /** Its events, or its guards if it needs no event. Each has a line of the label. */
  names: string[]
  points: Point[]
  /** Where the label's last line begins. */
  label: Point
}

/** A chart as the build puts it in the page. */
export interface Drawing {
  width: number
  height: number
  initial: string
  states: { name: string; description: string; isFinal: boolean; box: Box }[]
  group?: Box
  arrows: DrawnArrow[]
}
