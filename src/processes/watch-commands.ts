// A watcher is known by its command where nothing else shows it: on macOS and Windows, and if it polls.

/** A class path can be far longer, and the patterns are not linear. */
const LONGEST_COMMAND = 1000

const WATCHERS = [
  /\s--watch(?:All|-path)?(?![= ]false)(?:[= ]|$)/,
  /\btail\b[^|;&]*\s(?:-[a-z]*[fF]|--follow)/,
  /\btsc\b[^|;&]*\s-w\b/,
  /\b(?:nodemon|watchexec|fswatch|entr)(?:\.js)?(?: |$)/,
  /\b(?:cargo|dotnet|tsx|vitest|run|yarn|pnpm)[ -](?:[\w:-]+:)?watch\b/,
  /\bGet-Content\b[^|;&]*\s-Wait\b/i,
]

export const isWatchCommand = (command = ''): boolean =>
  WATCHERS.some((pattern) => pattern.test(command.slice(0, LONGEST_COMMAND)))
