// The harness starts a command through Node programs of its own: one for its sandbox, and on newer hosts one before
// that. Each runner keeps all that it starts in a Job Object, and none of that outlives the runner.

const SCRIPT = /(?:subprocess-local|sandbox-windows-acl)[\\/]lib[\\/]runner\.js$/

export const isRunnerScript = (firstArgument = ''): boolean => SCRIPT.test(firstArgument)

/** `parameters` is a command line without its program. */
export function areRunnerParameters(parameters = ''): boolean {
  const [, quoted, bare] = /^ *(?:"([^"]*)"|(\S+))/.exec(parameters) ?? []
  return isRunnerScript(quoted ?? bare)
}
