/**
 * The same text, holding on to nothing else. In V8 a slice keeps the whole of the string that it was
 * cut from alive, and a concatenation keeps its parts. Slicing a concatenation first writes it out anew.
 */
export const ownCopy = (text: string): string => ` ${text}`.slice(1)
