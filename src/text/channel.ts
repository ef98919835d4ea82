// Where the package's browser half calls the harness. The chat's bundle has this file.

/** Newer harnesses answer on the shared channel, and 0.1.0-rc.8 on our own. */
export const CHANNELS = { shared: '/api', own: '/jobs-xstate' }

export const ENDPOINT = 'jobs-xstate/chat'

/** A refusal is not sent as the harness's own kind of error, whose codes differ by version. */
export interface Reply {
  answer?: unknown
  refusal?: string
}
