// As much of `node:util` as the page needs.
export { default as stripVTControlCharacters } from 'strip-ansi'
