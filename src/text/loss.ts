/** Stands in front of a text whose beginning is gone. */
export const LOSS_MARK = '[earlier output was dropped from memory]\n'

/** Stands where output is missing. */
export const gapMark = (bytes: number | undefined): string => `[${lossOf(bytes)} dropped here]`

export const lossOf = (bytes: number | undefined): string =>
  bytes === undefined ? 'some output was' : `${bytes} bytes of output were`
