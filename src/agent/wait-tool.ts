import { waitArguments } from './arguments.ts'
import type { Host, Tool } from './host.ts'
import { toolOf } from './tool.ts'
import type { Waits } from './waits.ts'

export const waitTool = (host: Host, waits: Waits): Tool =>
  toolOf(host, {
    name: 'job_wait',
    description:
      'Wait until a background job prints a matching line, listens on a port, or ends. Use it instead of sleeping or polling job_output: to learn that a server is ready, or which of several jobs ends first. Earlier output counts. Consumes nothing.',
    properties: {
      job_ids: { type: 'array', items: { type: 'string' } },
      pattern: { type: 'string', description: 'Regex for a line. Lower case matches either case.' },
      port: { type: 'integer' },
      all: { type: 'boolean', description: 'Wait for each job, not the first.' },
      timeout_ms: { type: 'number', description: 'As in job_output. None in the background.' },
      run_in_background: { type: 'boolean', description: 'Return now, and get the answer as a notice.' },
    },
    title: 'Wait for background jobs',
    schema: waitArguments,
    answer({ job_ids: ids, timeout_ms: timeoutMs, run_in_background, ...conditions }, call) {
      const request = { ids, timeoutMs, ...conditions }
      return run_in_background ? waits.inBackground(request, call.agent) : waits.inForeground(request, call)
    },
  })
