// Text that a model, or its tokenizer, would take for the harness's own words or for the start of a turn.

/** Our own tag around whatever a notice has from a job. */
export const QUOTATION_TAG = 'quoted-output'

/**
 * A list, since any rule for all tags would also spoil `vector<size_t>` and `<App>` in a compiler's errors. A tag
 * that a later harness adds is missed, although in a notice it is still inside the quotation.
 */
const TAGS = [
  QUOTATION_TAG,
  // The harness's.
  'system(?:-(?:reminder|message|prompt))?',
  'compacted-summary',
  'referenced-sessions',
  'available-skills',
  '(?:skill|goal|cordis)-\\w+',
  // Those of models.
  'think(?:ing)?',
  'tool-(?:calls?|use|results?|response)',
  'function-(?:calls|results)',
  '(?:start|end)-of-turn',
]

const TAG = new RegExp(`^\\s*/?\\s*(?:${TAGS.join('|').replaceAll('-', '[-_]')})(?:\\s|/?$)`, 'i')
/** As in `<｜User｜>` and `<|im_start|>`, but not the operators `<|` and `<|>`. */
const ROLE_TOKEN = /^\/?(?:｜|\|\S+\|$)/

const isMarkup = (name: string): boolean => TAG.test(name) || ROLE_TOKEN.test(name)

/** Such markup gets round brackets. The text never grows, so a limit that it has met still holds. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/<([^<>]*)(>?)/g, (whole, inside: string, end: string) =>
      isMarkup(inside.replace(/\p{Cf}/gu, '')) ? `(${inside}${end && ')'}` : whole,
    )
    .replace(/\[(\/?INST)\]/g, '($1)')
    // DeepSeek's token for a tool call needs no brackets.
    .replaceAll('｜DSML｜', '|DSML|')
