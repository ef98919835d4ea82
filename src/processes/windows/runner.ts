// The harness starts a command through Node programs of its own: one for its sandbox, and on newer hosts one before
// that. Each keeps all that it starts in a Job Object, and none of that outlives the runner.

const SCRIPT = /(?:subprocess-local|sandbox-windows-acl)[\\/]lib[\\/]runner\.js$/

export const isRunnerScript = (firstArgument = ''): boolean => SCRIPT.test(firstArgument)

export function isRunnerCommand(command = ''): boolean {
  const [, quoted, bare] = /^(?:"[^"]*"|\S+) +(?:"([^"]*)"|(\S+))/.exec(command) ?? []
  return isRunnerScript(quoted ?? bare)
}
