// A watcher is known by its command where nothing else shows it: on macOS and Windows, and if it polls.

/** A class path can be far longer, and the patterns are not linear. */
const LONGEST_COMMAND = 1000

const WATCHERS = [
  /\s--watch(?:All|-path)?(?![= ]false)(?:[= ]|$)/,
  /\btail\b[^|;&\n]*\s(?:-[a-z]*[fF]|--follow)/,
  /\btsc\b[^|;&\n]*\s-w\b/,
  /(?:^|\/|[|;&\n] *|npx )(?:nodemon|watchexec|fswatch|entr)(?:\.js)?(?: |$)/,
  /\b(?:cargo|dotnet|tsx|vitest|run|yarn|pnpm)[ -](?:[\w:-]+:)?watch(?![\w./])/,
  /\bGet-Content\b[^|;&\n]*\s-Wait\b/i,
]

export const isWatchCommand = (command = ''): boolean =>
  WATCHERS.some((pattern) => pattern.test(command.slice(0, LONGEST_COMMAND)))
