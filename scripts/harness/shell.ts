// The harness gives its model one shell tool, whose name is also the kind of its jobs.

export const SHELL = process.platform === 'win32' ? 'pwsh' : 'bash'

/** The id of the nth shell job of a run. */
export const jobId = (nth: number): string => `${SHELL}-${nth}`

/** A command that means the same in both shells. `program` must hold no `"`, `$` or backtick. */
export const inNode = (program: string): string => `node -e "${program}"`

export const inBackground = (command: string): object => ({
  command,
  description: 'Run a background job',
  run_in_background: true,
})
