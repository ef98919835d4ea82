/** Stands in front of a text whose beginning is gone. */
export const LOSS_MARK = '[earlier output was dropped from memory]\n'
